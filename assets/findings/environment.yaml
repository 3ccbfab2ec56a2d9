# Variables, start-up files and sudo.

- code: under-sudo
  severity: warning
  title: The command was run with sudo
  brief: run with sudo
  message: >-
    cudawiz is running under sudo, which replaces your PATH and drops your CUDA settings. It sees
    root's settings instead of yours. The same is true for any build that you start with sudo.
  log_message: >-
    The command may have run under sudo, which replaces PATH and so hides nvcc, even with sudo -E.
  fix:
    - Nothing here needs root. Run cudawiz and pip as yourself, and install into a venv.
  symptoms:
    - 'WARNING: nvcc not in path'
    - 'sudo: nvcc: command not found'

- code: startup-file-not-read
  severity: warning
  title: The program was started without the shell's CUDA settings
  brief: "{{file}} was not read"
  message: >-
    {{file}} puts nvcc on PATH, but {{#dormant}}your shell, {{shell}}, does not read that
    file{{/dormant}}{{^dormant}}this process did not get that setting. That happens in an editor
    started from the desktop, a notebook server, a batch job, or a terminal that was already open{{/dormant}}.
  log_message: >-
    The program could not start nvcc. If nvcc works in your terminal, the program was started by
    something that does not read your shell's start-up files, such as an editor or a notebook server.
  fix:
    - >-
      {{#dormant}}Put the setting into a start-up file of {{shell}}.{{/dormant}}{{^dormant}}Open a
      new terminal, and start the program from there.{{/dormant}}
  log_fix:
    - "Start it from a terminal in which nvcc works, or run it with the set-up that cudawiz saved:"
    - $ cudawiz exec -- jupyter lab
  symptoms:
    - "error invoking 'nvcc --version'"
    - "No such file or directory: 'nvcc'"

- code: path-overwritten
  severity: warning
  title: A start-up file replaces PATH instead of adding to it
  brief: replaces PATH
  message: >-
    Line {{line}} of {{file}} replaces PATH instead of adding to it, so ordinary commands such as
    ls and gcc are no longer found.
  log_message: >-
    PATH no longer lists the system's folders. The usual cause is a start-up line that sets PATH to
    the CUDA folder and leaves out the old value.
  fix:
    - "Add {{#fish}}a space and {{/fish}}{{^fish}}:{{/fish}}$PATH at the end of the value, and open a new terminal."
    - "{{^fish}}{{^csh}}If even your editor is not found, run this first:{{/csh}}{{/fish}}"
    - "{{^fish}}{{^csh}}$ export PATH=/usr/bin:/bin:$PATH{{/csh}}{{/fish}}"
  symptoms:
    - "could not be located because '[^']*/bin[^']*' is not included in the PATH"
    - '\b(?:ls|cat|sed|grep|dirname|uname|dircolors): command not found'

- code: variable-misspelled
  severity: warning
  title: The name of a variable is misspelled
  brief: "{{typo}} should be {{meant}}"
  message: "No CUDA tool reads {{typo}}. It looks like a misspelling of {{meant}}."
  fix:
    - >-
      Change {{typo}} to {{meant}} {{#file}}on line {{line}} of {{file}}{{/file}}{{^file}}where
      you set it{{/file}}{{#system_file}} (as root){{/system_file}}, and open a new terminal.

- code: setting-malformed
  severity: warning
  title: A CUDA setting is written in a way that does not work
  brief: "{{name}} is set wrongly"
  message: >-
    {{#file}}Line {{line}} of {{file}} does not set {{name}} as intended{{/file}}{{^file}}{{name}}
    is not set as intended{{/file}}:
    {{#spaces}}a space ends the assignment early{{/spaces}}{{#curly_quotes}}it has curly
    quotes, probably copied from a web page, and the shell treats them as part of the
    value{{/curly_quotes}}{{#open_quote}}a quote or brace is never closed{{/open_quote}}{{#syntax}}this
    shell does not understand it{{/syntax}}{{#separator}}its folders are not separated by
    colons{{/separator}}{{#list}}it is a list, but it must be one
    folder{{/list}}{{#unexpanded}}this file is not a script, so $NAME is not replaced by its
    value{{/unexpanded}}{{#unexported}}without export, no program sees
    it{{/unexported}}{{#quoted}}quotes prevent the shell from replacing the ~ or $ in
    it{{/quoted}}{{#no_bin}}it must list the toolkit's bin folder, the one that holds
    nvcc{{/no_bin}}{{#carriage_return}}its value ends in an invisible character, because the file
    that sets it has Windows line endings{{/carriage_return}}{{#no_break_space}}the space after export is
    a no-break space, probably copied from a web page{{/no_break_space}}.
  log_message: A line that sets a variable is written in a way that the shell does not accept.
  fix:
    - >-
      {{#spaces}}Remove the spaces around = and inside the value.{{/spaces}}
      {{#curly_quotes}}Type the quotes again, as plain " characters.{{/curly_quotes}}
      {{#no_break_space}}Delete that space, and type it again.{{/no_break_space}}
      {{#open_quote}}Close it at the end of the value.{{/open_quote}}
      {{#syntax}}Write it as {{#sh}}export {{name}}=VALUE{{/sh}}{{#fish}}set -gx {{name}}
      VALUE{{/fish}}{{#csh}}setenv {{name}} VALUE{{/csh}}, with nothing in front.{{/syntax}}
      {{#separator}}Put a colon, and nothing else, between the folders.{{/separator}}
      {{#list}}Set it to the toolkit's folder alone, without ${{name}} or a colon.{{/list}}
      {{#unexpanded}}Write out every folder, or move the line to /etc/profile.d/cuda.sh with
      export in front.{{/unexpanded}}
      {{#unexported}}Put export in front of the line.{{/unexported}}
      {{#quoted}}Write $HOME instead of ~, and use double quotes.{{/quoted}}
      {{#no_bin}}Make that entry end in /bin.{{/no_bin}}
      {{#carriage_return}}Save your shell's start-up files with Unix line endings
      (LF).{{/carriage_return}}
    - "Then open a new terminal.{{#system_file}} You need root to edit that file.{{/system_file}}"
  log_fix:
    - "Run this to find the file and the line:"
    - $ cudawiz doctor
  symptoms:
    - "export: [`'](?:=|[^'\\n]*(?i:cuda)[^'\\n]*)': not a valid identifier"
    - ':/usr/local/cuda[^\s:]*/bin/nvcc(?:''|: No such file or directory)'

- code: setting-stale
  severity: warning
  title: A setting names a CUDA folder or program that is gone
  brief: "{{path}} is gone"
  message: "{{name}} {{#search}}lists{{/search}}{{^search}}names{{/search}} {{path}}, which does not exist."
  log_message: >-
    A variable such as CUDA_HOME or CUDACXX names a toolkit that is not there.
  fix:
    - >-
      {{#file}}Correct or remove line {{line}} of {{file}}{{#system_file}} (as
      root){{/system_file}}, and open a new terminal.{{/file}}{{^file}}No start-up file sets it.
      Check the module, environment or image that you loaded.{{#fish}} If it is a universal
      variable, erase it with set -eU {{name}}.{{/fish}}{{/file}}
    - >-
      {{#file}}{{^system_file}}The wizard offers to comment out such lines where that is safe.
      cudawiz undo restores them.{{/system_file}}{{/file}}
  log_fix:
    - "Run this to find the file and the line that set it:"
    - $ cudawiz doctor
  symptoms:
    - 'Could not find (?:the )?compiler (?:set|specified) in (?:the )?environment variable CUDA(?:HOST)?CXX'
    - "No such file or directory: '/[^':\\n]*cuda[^':\\n]*/bin/nvcc'"
    - '(?<![\w:/.-])/[\w/.-]*cuda[\w/.-]*/bin/nvcc: (?:No such file or directory|(?:[Cc]ommand )?not found)'
    - 'The CMAKE_CUDA_COMPILER:\s+/\S+\s+is not a full path to an existing compiler tool'

- code: cuda-home-not-a-toolkit
  severity: warning
  title: CUDA_HOME or a variable like it does not name a toolkit
  brief: "{{name}} is not a toolkit"
  message: >-
    {{name}} is {{path}}, which {{#around}}is inside a CUDA toolkit but is not its top
    folder{{/around}}{{^around}}contains no CUDA toolkit{{/around}}. Builds that use it will not
    find nvcc or the headers.
  log_message: CUDA_HOME or a variable like it does not name the top folder of a CUDA toolkit.
  fix:
    - >-
      {{#toolkit}}Set it to {{toolkit}}{{/toolkit}}{{^toolkit}}Remove it{{/toolkit}}{{#file}} on
      line {{line}} of {{file}}{{/file}}.
  log_fix:
    - "The wizard finds the toolkit and sets the variable for you:"
    - $ cudawiz
  symptoms:
    - '/bin/+bin/nvcc|/bin/nvcc/bin/nvcc'
    - 'CUDA_HOME does not exist'

- code: cuda-home-differs
  severity: warning
  title: CUDA_HOME and the nvcc on PATH are different toolkits
  brief: "{{name}} is CUDA {{named}}, nvcc is {{used}}"
  message: >-
    {{name}} names CUDA {{named}}, but the nvcc on your PATH is from CUDA {{used}}. Some builds
    use the first, some use the second, and some mix them.
  fix:
    - "The wizard sets both to the toolkit that you choose:"
    - $ cudawiz
    - "Or set {{name}} to {{toolkit}}{{#file}} on line {{line}} of {{file}}{{/file}}."

- code: setting-arch-unsupported
  severity: warning
  title: A variable names a GPU architecture that nvcc cannot build
  brief: "{{name}} names {{arch}}"
  message: >-
    {{name}} asks for the architecture {{arch}}, which CUDA {{used}} cannot build. Every build that
    reads the variable fails.
  fix:
    - Remove that architecture from {{name}}{{#file}} on line {{line}} of {{file}}, and open a new terminal{{/file}}.

- code: setting-option-refused
  severity: error
  title: A variable gives nvcc an option that it refuses
  brief: "nvcc refuses {{option}}"
  message: >-
    {{name}} adds the option "{{option}}" to every nvcc command, but nvcc refuses it. So every compile
    fails.
  fix:
    - Correct or remove that option{{#file}} on line {{line}} of {{file}}, and open a new terminal{{/file}}.
    - An option for the C++ compiler, such as -fPIC, goes after -Xcompiler.

- code: library-path-differs
  severity: warning
  title: LD_LIBRARY_PATH leads to another toolkit's libraries
  brief: "libraries of CUDA {{named}}, nvcc {{used}}"
  message: >-
    {{name}} lists {{path}}, of CUDA {{named}}, but your nvcc is from CUDA {{used}}. A program
    that you build may load the libraries of the wrong release.
  fix:
    - >-
      Unless one of your programs needs those libraries, remove the folder from {{name}}{{#file}} on
      line {{line}} of {{file}}{{/file}}. A set-up made by cudawiz does not need {{name}}.

- code: library-path-hides-system
  severity: warning
  title: A start-up file puts a conda environment's libraries before the system's
  brief: "conda's libraries on {{name}}"
  message: >-
    {{name}} lists {{path}}, so every program gets that conda environment's libraries in place of
    the system's. This can make compilers and other Pythons crash.
  log_message: >-
    A start-up line, often left from an earlier CUDA installation, may set LD_LIBRARY_PATH to a
    folder whose C++ library is older than the program needs.
  fix:
    - >-
      Remove that folder from {{name}} on line {{line}} of {{file}}, and open a new terminal. The
      environment's own programs find their libraries without it.
  log_fix:
    - "If the program works after this, remove the line that sets the variable:"
    - $ unset LD_LIBRARY_PATH
  symptoms:
    - 'version .GLIBCXX_[\d.]+. not found'

- code: stubs-on-library-path
  severity: warning
  title: A toolkit's stubs folder is on LD_LIBRARY_PATH
  brief: "stubs on {{name}}"
  message: >-
    {{name}} lists {{path}}, which contains empty versions (stubs) of the driver's libraries. They
    are only for linking. A program that loads one finds no GPU.
  fix:
    - >-
      Remove that folder from {{name}}{{#file}} on line {{line}} of {{file}}{{/file}}, and open a
      new terminal.
