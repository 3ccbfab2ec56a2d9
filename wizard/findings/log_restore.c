/* Undoes what web pages, notebooks, wrong code pages and translated tools do to a log. */
#include "wizard/findings/log.h"

#include <string.h>

/* Applied in this order. Patterns match bytes, so a character class must be ASCII only. */
static const struct {
    const char *pattern;
    const char *plain;
} rewrites[] = {
    /* Colour codes whose escape character was spelled out, replaced or lost. */
    {"(?:\\\\(?:u001[bB]|x1[bB]|033|e)|\\^\\[|\ufffd|␛|←)\\[[\\d;]*[mK]"
     "|\\[\\d[\\d;]*m(?:\\[K)?|\\[m\\[K",
     ""},
    /* Python's repr() and JSON, but not the folders of Windows. */
    {"(?:\\\\r)?\\\\n(?!vcc|vidia)", "\n"},
    {"\\\\(?:xe2\\\\x80\\\\x9[89]|u201[89]|')|&(?:#0?39|#x27|apos|[lr]squo);|â€(?:˜|™)|ΓÇ(?:ÿ|Ö)"
     "|(?<![\\x80-\\xff])[\\x91\\x92]|« | »|«|»",
     "'"},
    {"`([^`'\\s]+)`", "'\\1'"},
    {"\\\\\"|&quot;", "\""},
    {"&lt;", "<"},
    {"&gt;", ">"},
    {"\\\\([_*#])", "\\1"},
    /* The line prefixes of quoted mail or forum posts, and of docker build. */
    {"^(?:> ?)+|^#\\d+ \\d+\\.\\d+ ", ""},

    {"：", ": "},
    {"Datei oder Verzeichnis nicht gefunden|Aucun fichier ou dossier de ce (?:type|nom)"
     "|No existe el (?:archivo|fichero) o el directorio|Arquivo ou diretório inexistente"
     "|File o directory non esistente|Нет такого файла или каталога|没有那个文件或目录"
     "|沒有此一檔案或目錄|そのようなファイルやディレクトリはありません"
     "|그런 파일이나 디렉터리가 없습니다",
     "No such file or directory"},
    {"(?:Kommando|Befehl) nicht gefunden|commande introuvable|orden no encontrada"
     "|no se encontró la orden|comando não encontrado|comando non trovato|команда не найдена"
     "|未找到命令|コマンドが見つかりません|명령어를 찾을 수 없음",
     "command not found"},
    {" : (command not found|No such file)", ": \\1"},
    {"(?:ne peut (?:pas )?trouver|no se puede encontrar|não foi possível localizar"
     "|impossibile trovare|невозможно найти|找不到) ?(-l\\w+)"
     "|(?<=: )(-l\\w+) (?:kann nicht gefunden werden|が見つかりません)",
     "cannot find \\1\\2"},
    /* A missing header, in any language and from any compiler. */
    {"(?<=\\d: )(?!fatal error)[^:\\n]{4,40}: +([\\w./+-]+: +No such file)", "fatal error: \\1"},
    {"fatal error C1083: [^:\\n]+: +'([^'\\n]+)':", "fatal error: \\1:"},
};

GString *log_restore(const GString *log)
{
    g_autofree char *text = g_strdup(log->str);
    for (gsize i = 0; i < G_N_ELEMENTS(rewrites); i++) {
        GRegexCompileFlags flags = G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF;
        g_autoptr(GRegex) regex = g_regex_new(rewrites[i].pattern, flags, 0, NULL);
        char *restored = g_regex_replace(regex, text, -1, 0, rewrites[i].plain, 0, NULL);
        if (restored) {
            g_free(text);
            text = restored;
        }
    }
    return log_clean(text, strlen(text));
}
