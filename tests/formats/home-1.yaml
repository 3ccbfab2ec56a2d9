".aksetup-defaults.py":
  "mode": "600"
  "text": |
    # For all my builds
    CXXFLAGS = ['-O3']
    # >>> cudawiz >>>
    # For "pip install pycuda", while this set-up's nvcc is the one in use. Written by cudawiz.
    def _cudawiz_in_use(setup: str, nvcc: str) -> bool:
        from os import environ
        from os.path import exists, realpath
        from shutil import which

        for active in (environ.get('VIRTUAL_ENV'), environ.get('CONDA_PREFIX')):
            if active and exists(active + '/bin/nvcc'):
                loaded = environ.get('CUDAWIZ_SETUP') == setup
                return loaded and realpath(active + '/bin/nvcc') == realpath(nvcc)
        return realpath(which('nvcc') or '/') == realpath(setup + '/bin/nvcc')


    if _cudawiz_in_use('@BOX@/home/.config/cudawiz', '@BOX@/root/usr/local/cuda-13.0/bin/nvcc'):
        CUDA_ROOT = '@BOX@/root/usr/local/cuda-13.0'
        CUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-13.0/include']
        CUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64/stubs']
        CUDA_ENABLE_CURAND = True
        CURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64']
        USE_SHIPPED_BOOST = True
        CUDA_TRACE = False
        CUDA_ENABLE_GL = False
        CUDA_PRETEND_VERSION = None
        CUDADRV_LIBNAME = ['cuda']
        CURAND_LIBNAME = ['curand']
        CXXFLAGS = ['-O3']
        LDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-13.0/lib64']
    del _cudawiz_in_use
    # <<< cudawiz <<<
    # >>> cudawiz-course >>>
    # For "pip install pycuda", while this set-up's nvcc is the one in use. Written by cudawiz.
    def _cudawiz_in_use(setup: str, nvcc: str) -> bool:
        from os import environ
        from os.path import exists, realpath
        from shutil import which

        for active in (environ.get('VIRTUAL_ENV'), environ.get('CONDA_PREFIX')):
            if active and exists(active + '/bin/nvcc'):
                loaded = environ.get('CUDAWIZ_SETUP') == setup
                return loaded and realpath(active + '/bin/nvcc') == realpath(nvcc)
        return realpath(which('nvcc') or '/') == realpath(setup + '/bin/nvcc')


    if _cudawiz_in_use('@BOX@/home/.config/cudawiz/setups/course', '@BOX@/root/usr/local/cuda-13.0/bin/nvcc'):
        CUDA_ROOT = '@BOX@/root/usr/local/cuda-13.0'
        CUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-13.0/include']
        CUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64/stubs']
        CUDA_ENABLE_CURAND = True
        CURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64']
        USE_SHIPPED_BOOST = True
        CUDA_TRACE = False
        CUDA_ENABLE_GL = False
        CUDA_PRETEND_VERSION = None
        CUDADRV_LIBNAME = ['cuda']
        CURAND_LIBNAME = ['curand']
        CXXFLAGS = ['-O3']
        LDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-13.0/lib64']
    del _cudawiz_in_use
    # <<< cudawiz-course <<<
".bashrc":
  "mode": "600"
  "text": |
    alias l=ls
    # Switched off by cudawiz: export CUDA_HOME=/usr/local/cuda-8.0
    # Zoë's last line
    # >>> cudawiz >>>
    [ ! -r "$HOME"/.config/cudawiz/env.sh ] || . "$HOME"/.config/cudawiz/env.sh # CUDA
    # <<< cudawiz <<<
".config":
  "mode": "755"
".config/cudawiz":
  "mode": "755"
".config/cudawiz/bin":
  "mode": "755"
".config/cudawiz/bin/nvcc":
  "mode": "755"
  "text": |
    #!/bin/sh
    # cudawiz nvcc launcher: runs CUDA 13.0 with the chosen compiler and architectures.
    # Written by cudawiz. To change it, run cudawiz again.
    nvcc=@BOX@/root/usr/local/cuda-13.0/bin/nvcc
    ccbin=@BOX@/root/usr/bin/g++

    # An active environment that has its own nvcc wins.
    for active in "${VIRTUAL_ENV-}" "${CONDA_PREFIX-}"; do
        theirs=$active/bin/nvcc
        if [ -n "$active" ] && [ -x "$theirs" ] && ! [ "$theirs" -ef "$nvcc" ] &&
            ! [ "$theirs" -ef "$0" ]; then
            exec "$theirs" "$@"
        fi
    done

    # The caller's own choices stand, and some outputs hold only one architecture.
    archs=yes
    for word; do
        case ${word%%=*} in
        -ccbin | --compiler-bindir) ccbin= ;;
        -arch | --gpu-architecture | -code | --gpu-code | -gencode | --generate-code) archs= ;;
        -cubin | --cubin | -ptx | --ptx | -E | --preprocess) archs= ;;
        -optix-ir | --optix-ir | -ltoir | --ltoir) archs= ;;
        esac
    done
    case " ${NVCC_PREPEND_FLAGS-} ${NVCC_APPEND_FLAGS-}" in
    *" -arch"[\ =]* | *" --gpu-architecture"* | *" -gencode"* | *" --generate-code"*) archs= ;;
    esac

    for needed in "$nvcc" ${ccbin:+"$ccbin"}; do
        if [ ! -x "$needed" ]; then
            printf 'nvcc: %s is gone. Run: %s\n' "$needed" 'cudawiz repair' >&2
            exit 127
        fi
    done

    [ -z "$archs" ] || set -- -gencode=arch=compute_86,code=sm_86 -gencode=arch=compute_90,code=sm_90 "$@"
    [ -z "$ccbin" ] || set -- -ccbin "$ccbin" "$@"
    # A header that PyCUDA's kernels still include, and that this toolkit no longer has.
    export CPATH="${CPATH:+$CPATH:}"@BOX@/home/.config/cudawiz/compat
    exec "$nvcc" -Wno-deprecated-gpu-targets -Xlinker=-rpath,@BOX@/root/usr/local/cuda-13.0/lib64 "$@"
".config/cudawiz/cabal.project.local":
  "mode": "644"
  "text": |
    -- CUDA 13.0 for cabal. Written by cudawiz. To change it, run cudawiz again.
    -- Copy it beside your cabal.project. The cuda package also reads CUDA_PATH, which must be the
    -- folder that holds include/cuda.h: "@BOX@/root/usr/local/cuda-13.0"
    package *
      extra-include-dirs: "@BOX@/root/usr/local/cuda-13.0/include"
      extra-lib-dirs: "@BOX@/root/usr/local/cuda-13.0/lib64"
      extra-lib-dirs: "@BOX@/root/usr/local/cuda-13.0/lib64/stubs"
".config/cudawiz/compat":
  "mode": "755"
".config/cudawiz/compat/surface_functions.h":
  "mode": "644"
  "text": |
    /* Written by cudawiz. PyCUDA's pycuda-helpers.hpp includes this header, which CUDA 13 removed.
     * Nothing that it declared is needed. */
".config/cudawiz/cuda.mk":
  "mode": "644"
  "text": |
    # CUDA 13.0 for make. Written by cudawiz. To change it, run cudawiz again.
    # Include it in a Makefile; the exports need not be loaded. Values are quoted for use in recipes.

    # The launcher brings the host compiler and the architectures.
    NVCC := @BOX@/home/.config/cudawiz/bin/nvcc
    CUDA_CXX := @BOX@/root/usr/bin/g++
    CUDA_ARCH_FLAGS := -gencode=arch=compute_86,code=sm_86 -gencode=arch=compute_90,code=sm_90

    # For C and C++ that calls CUDA. Link the runtime with -lcudart and the driver with -lcuda.
    CUDA_CPPFLAGS := -isystem @BOX@/root/usr/local/cuda-13.0/include
    CUDA_LDFLAGS := -L@BOX@/root/usr/local/cuda-13.0/lib64 -Xlinker -rpath -Xlinker @BOX@/root/usr/local/cuda-13.0/lib64 -L@BOX@/root/usr/local/cuda-13.0/lib64/stubs
".config/cudawiz/env.csh":
  "mode": "644"
  "text": |
    # CUDA 13.0 for csh and tcsh. Written by cudawiz. To change it, run cudawiz again.
    set _cudawiz_nvcc = @BOX@/root/usr/local/cuda-13.0/bin/nvcc
    set _cudawiz_cxx = @BOX@/root/usr/bin/g++
    if ( -x $_cudawiz_nvcc:q ) then
        # An active environment that has its own nvcc wins.
        set _cudawiz_active = ( )
        if ( $?CONDA_PREFIX ) then
            set _cudawiz_active = ( $CONDA_PREFIX:q )
        endif
        if ( $?VIRTUAL_ENV ) then
            set _cudawiz_active = ( $_cudawiz_active:q $VIRTUAL_ENV:q )
        endif
        set _cudawiz_theirs = none
        foreach _cudawiz_dir ( $_cudawiz_active:q )
            if ( -x $_cudawiz_dir:q/bin/nvcc ) then
                if ( `find -L $_cudawiz_dir:q/bin/nvcc -samefile $_cudawiz_nvcc:q | wc -c` == 0 ) then
                    set _cudawiz_theirs = $_cudawiz_dir:q/bin
                endif
            endif
        end

        # The nvcc launcher goes on PATH once, in place of any other set-up's.
        set _cudawiz_bin = @BOX@/home/.config/cudawiz/bin
        set _cudawiz_old = $_cudawiz_bin:q
        if ( $?CUDAWIZ_SETUP ) then
            set _cudawiz_old = $CUDAWIZ_SETUP:q/bin
        endif
        set _cudawiz_before = ( )
        set _cudawiz_after = ( )
        foreach _cudawiz_dir ( $path:q )
            if ( $_cudawiz_dir:q != $_cudawiz_bin:q && $_cudawiz_dir:q != $_cudawiz_old:q ) then
                set _cudawiz_after = ( $_cudawiz_after:q $_cudawiz_dir:q )
            endif
            if ( $_cudawiz_dir:q == $_cudawiz_theirs:q && $#_cudawiz_before == 0 ) then
                set _cudawiz_before = ( $_cudawiz_after:q )
                set _cudawiz_after = ( )
            endif
        end
        set path = ( $_cudawiz_before:q $_cudawiz_bin:q $_cudawiz_after:q )
        setenv CUDAWIZ_SETUP @BOX@/home/.config/cudawiz

        if ( $_cudawiz_theirs:q == none ) then
            setenv CUDA_HOME @BOX@/root/usr/local/cuda-13.0
            setenv CUDA_PATH @BOX@/root/usr/local/cuda-13.0
            setenv CUDA_ROOT @BOX@/root/usr/local/cuda-13.0
            setenv CUDAARCHS '86-real;90-real'
            setenv CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include
            setenv PYTORCH_NVCC nvcc
            setenv TORCH_CUDA_ARCH_LIST '8.6;9.0'
        else
            if ( $?CUDA_HOME ) then
                if ( $CUDA_HOME:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_HOME
            endif
            if ( $?CUDA_PATH ) then
                if ( $CUDA_PATH:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_PATH
            endif
            if ( $?CUDA_ROOT ) then
                if ( $CUDA_ROOT:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_ROOT
            endif
            if ( $?CUDAARCHS ) then
                if ( $CUDAARCHS:q == '86-real;90-real' ) unsetenv CUDAARCHS
            endif
            if ( $?CUDA_INC_PATH ) then
                if ( $CUDA_INC_PATH:q == @BOX@/root/usr/local/cuda-13.0/include ) unsetenv CUDA_INC_PATH
            endif
            if ( $?PYTORCH_NVCC ) then
                if ( $PYTORCH_NVCC:q == nvcc ) unsetenv PYTORCH_NVCC
            endif
            if ( $?TORCH_CUDA_ARCH_LIST ) then
                if ( $TORCH_CUDA_ARCH_LIST:q == '8.6;9.0' ) unsetenv TORCH_CUDA_ARCH_LIST
            endif
        endif
    endif

    if ( $?prompt && ! ( -x $_cudawiz_nvcc:q && -x $_cudawiz_cxx:q ) ) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair'
    unset _cudawiz_*
".config/cudawiz/env.fish":
  "mode": "644"
  "text": |
    # CUDA 13.0 for fish. Written by cudawiz. To change it, run cudawiz again.
    if test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc
        # An active environment that has its own nvcc wins.
        set -l theirs
        for dir in "$CONDA_PREFIX" "$VIRTUAL_ENV"
            if test -n "$dir"; and test -x "$dir/bin/nvcc"
                and not command test "$dir/bin/nvcc" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc
                set theirs "$dir/bin"
            end
        end

        # The nvcc launcher goes on PATH once, in place of any other set-up's.
        set -l before
        set -l after
        for dir in $PATH
            contains -- $dir @BOX@/home/.config/cudawiz/bin $CUDAWIZ_SETUP/bin; and continue
            set -a after $dir
            if contains -- $dir $theirs; and not set -q before[1]
                set before $after
                set after
            end
        end
        set -gx PATH $before @BOX@/home/.config/cudawiz/bin $after
        set -gx CUDAWIZ_SETUP @BOX@/home/.config/cudawiz

        if test -z "$theirs"
            set -gx CUDA_HOME @BOX@/root/usr/local/cuda-13.0
            set -gx CUDA_PATH @BOX@/root/usr/local/cuda-13.0
            set -gx CUDA_ROOT @BOX@/root/usr/local/cuda-13.0
            set -gx CUDAARCHS '86-real;90-real'
            set -gx CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include
            set -gx PYTORCH_NVCC nvcc
            set -gx TORCH_CUDA_ARCH_LIST '8.6;9.0'
        else
            test "$CUDA_HOME" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_HOME
            test "$CUDA_PATH" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_PATH
            test "$CUDA_ROOT" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_ROOT
            test "$CUDAARCHS" != '86-real;90-real'; or set -eg CUDAARCHS
            test "$CUDA_INC_PATH" != @BOX@/root/usr/local/cuda-13.0/include; or set -eg CUDA_INC_PATH
            test "$PYTORCH_NVCC" != nvcc; or set -eg PYTORCH_NVCC
            test "$TORCH_CUDA_ARCH_LIST" != '8.6;9.0'; or set -eg TORCH_CUDA_ARCH_LIST
        end
    end

    if status is-interactive; and not test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc -a -x @BOX@/root/usr/bin/g++
        echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair' >&2
    end
    true
".config/cudawiz/env.sh":
  "mode": "644"
  "text": |
    # CUDA 13.0 for sh, bash and zsh. Written by cudawiz. To change it, run cudawiz again.
    if [ -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then
        # An active environment that has its own nvcc wins.
        _cudawiz_theirs=
        for _cudawiz_dir in "${CONDA_PREFIX-}" "${VIRTUAL_ENV-}"; do
            if [ -n "$_cudawiz_dir" ] && [ -x "$_cudawiz_dir/bin/nvcc" ] &&
                ! [ "$_cudawiz_dir/bin/nvcc" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then
                _cudawiz_theirs=$_cudawiz_dir/bin
            fi
        done

        # The nvcc launcher goes on PATH once, in place of any other set-up's.
        _cudawiz_path=:${PATH:+$PATH:}
        for _cudawiz_dir in "${CUDAWIZ_SETUP-}" @BOX@/home/.config/cudawiz; do
            while [ -n "$_cudawiz_dir" ] &&
                [ "${_cudawiz_path%":$_cudawiz_dir/bin:"*}" != "$_cudawiz_path" ]; do
                _cudawiz_path=${_cudawiz_path%%":$_cudawiz_dir/bin:"*}:${_cudawiz_path#*":$_cudawiz_dir/bin:"}
            done
        done
        export CUDAWIZ_SETUP=@BOX@/home/.config/cudawiz
        case ${_cudawiz_theirs:+$_cudawiz_path} in
        *":$_cudawiz_theirs:"*)
            _cudawiz_path=${_cudawiz_path%%":$_cudawiz_theirs:"*}:$_cudawiz_theirs:$CUDAWIZ_SETUP/bin:${_cudawiz_path#*":$_cudawiz_theirs:"} ;;
        *) _cudawiz_path=:$CUDAWIZ_SETUP/bin$_cudawiz_path ;;
        esac
        _cudawiz_path=${_cudawiz_path#:}
        export PATH="${_cudawiz_path%:}"

        if [ -z "$_cudawiz_theirs" ]; then
            export CUDA_HOME=@BOX@/root/usr/local/cuda-13.0
            export CUDA_PATH=@BOX@/root/usr/local/cuda-13.0
            export CUDA_ROOT=@BOX@/root/usr/local/cuda-13.0
            export CUDAARCHS='86-real;90-real'
            export CUDA_INC_PATH=@BOX@/root/usr/local/cuda-13.0/include
            export PYTORCH_NVCC=nvcc
            export TORCH_CUDA_ARCH_LIST='8.6;9.0'
        else
            [ "${CUDA_HOME-}" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_HOME
            [ "${CUDA_PATH-}" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_PATH
            [ "${CUDA_ROOT-}" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_ROOT
            [ "${CUDAARCHS-}" != '86-real;90-real' ] || unset CUDAARCHS
            [ "${CUDA_INC_PATH-}" != @BOX@/root/usr/local/cuda-13.0/include ] || unset CUDA_INC_PATH
            [ "${PYTORCH_NVCC-}" != nvcc ] || unset PYTORCH_NVCC
            [ "${TORCH_CUDA_ARCH_LIST-}" != '8.6;9.0' ] || unset TORCH_CUDA_ARCH_LIST
        fi
        unset _cudawiz_theirs _cudawiz_dir _cudawiz_path
    fi

    if [ ! -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ] || [ ! -x @BOX@/root/usr/bin/g++ ]; then
        case $- in *i*) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair' >&2 ;; esac
    fi
".config/cudawiz/setup.yaml":
  "mode": "644"
  "text": |
    # The answers that this set-up was made from. Written by cudawiz, which offers them again next time.
    format: 1
    python: "@BOX@/root/usr/bin/python3"
    cxx: "@BOX@/root/usr/bin/g++"
    cuda: "@BOX@/root/usr/local/cuda-13.0"
    archs:
      - sm_86
      - sm_90
    overlay: []
    emit:
      - cmake
      - make
      - cabal
      - module
    # Your own additions to PyCUDA's site config. The switches are CUDA_TRACE and CUDA_ENABLE_GL.
    switches: []
    cxxflags:
      - "-O3"
    ldflags: []
".config/cudawiz/setups":
  "mode": "755"
".config/cudawiz/setups/course":
  "mode": "755"
".config/cudawiz/setups/course/bin":
  "mode": "755"
".config/cudawiz/setups/course/bin/nvcc":
  "mode": "755"
  "text": |
    #!/bin/sh
    # cudawiz nvcc launcher: runs CUDA 13.0 with the chosen compiler and architectures.
    # Written by cudawiz. To change it, run cudawiz again.
    nvcc=@BOX@/root/usr/local/cuda-13.0/bin/nvcc
    ccbin=@BOX@/root/usr/bin/g++

    # An active environment that has its own nvcc wins.
    for active in "${VIRTUAL_ENV-}" "${CONDA_PREFIX-}"; do
        theirs=$active/bin/nvcc
        if [ -n "$active" ] && [ -x "$theirs" ] && ! [ "$theirs" -ef "$nvcc" ] &&
            ! [ "$theirs" -ef "$0" ]; then
            exec "$theirs" "$@"
        fi
    done

    # The caller's own choices stand, and some outputs hold only one architecture.
    archs=yes
    for word; do
        case ${word%%=*} in
        -ccbin | --compiler-bindir) ccbin= ;;
        -arch | --gpu-architecture | -code | --gpu-code | -gencode | --generate-code) archs= ;;
        -cubin | --cubin | -ptx | --ptx | -E | --preprocess) archs= ;;
        -optix-ir | --optix-ir | -ltoir | --ltoir) archs= ;;
        esac
    done
    case " ${NVCC_PREPEND_FLAGS-} ${NVCC_APPEND_FLAGS-}" in
    *" -arch"[\ =]* | *" --gpu-architecture"* | *" -gencode"* | *" --generate-code"*) archs= ;;
    esac

    for needed in "$nvcc" ${ccbin:+"$ccbin"}; do
        if [ ! -x "$needed" ]; then
            printf 'nvcc: %s is gone. Run: %s\n' "$needed" 'cudawiz repair --use course' >&2
            exit 127
        fi
    done

    [ -z "$archs" ] || set -- -gencode=arch=compute_86,code=sm_86 "$@"
    [ -z "$ccbin" ] || set -- -ccbin "$ccbin" "$@"
    # A header that PyCUDA's kernels still include, and that this toolkit no longer has.
    export CPATH="${CPATH:+$CPATH:}"@BOX@/home/.config/cudawiz/setups/course/compat
    exec "$nvcc" -Wno-deprecated-gpu-targets -Xlinker=-rpath,@BOX@/root/usr/local/cuda-13.0/lib64 "$@"
".config/cudawiz/setups/course/compat":
  "mode": "755"
".config/cudawiz/setups/course/compat/surface_functions.h":
  "mode": "644"
  "text": |
    /* Written by cudawiz. PyCUDA's pycuda-helpers.hpp includes this header, which CUDA 13 removed.
     * Nothing that it declared is needed. */
".config/cudawiz/setups/course/env.csh":
  "mode": "644"
  "text": |
    # CUDA 13.0 for csh and tcsh. Written by cudawiz. To change it, run cudawiz again.
    set _cudawiz_nvcc = @BOX@/root/usr/local/cuda-13.0/bin/nvcc
    set _cudawiz_cxx = @BOX@/root/usr/bin/g++
    if ( -x $_cudawiz_nvcc:q ) then
        # An active environment that has its own nvcc wins.
        set _cudawiz_active = ( )
        if ( $?CONDA_PREFIX ) then
            set _cudawiz_active = ( $CONDA_PREFIX:q )
        endif
        if ( $?VIRTUAL_ENV ) then
            set _cudawiz_active = ( $_cudawiz_active:q $VIRTUAL_ENV:q )
        endif
        set _cudawiz_theirs = none
        foreach _cudawiz_dir ( $_cudawiz_active:q )
            if ( -x $_cudawiz_dir:q/bin/nvcc ) then
                if ( `find -L $_cudawiz_dir:q/bin/nvcc -samefile $_cudawiz_nvcc:q | wc -c` == 0 ) then
                    set _cudawiz_theirs = $_cudawiz_dir:q/bin
                endif
            endif
        end

        # The nvcc launcher goes on PATH once, in place of any other set-up's.
        set _cudawiz_bin = @BOX@/home/.config/cudawiz/setups/course/bin
        set _cudawiz_old = $_cudawiz_bin:q
        if ( $?CUDAWIZ_SETUP ) then
            set _cudawiz_old = $CUDAWIZ_SETUP:q/bin
        endif
        set _cudawiz_before = ( )
        set _cudawiz_after = ( )
        foreach _cudawiz_dir ( $path:q )
            if ( $_cudawiz_dir:q != $_cudawiz_bin:q && $_cudawiz_dir:q != $_cudawiz_old:q ) then
                set _cudawiz_after = ( $_cudawiz_after:q $_cudawiz_dir:q )
            endif
            if ( $_cudawiz_dir:q == $_cudawiz_theirs:q && $#_cudawiz_before == 0 ) then
                set _cudawiz_before = ( $_cudawiz_after:q )
                set _cudawiz_after = ( )
            endif
        end
        set path = ( $_cudawiz_before:q $_cudawiz_bin:q $_cudawiz_after:q )
        setenv CUDAWIZ_SETUP @BOX@/home/.config/cudawiz/setups/course

        if ( $_cudawiz_theirs:q == none ) then
            setenv CUDA_HOME @BOX@/root/usr/local/cuda-13.0
            setenv CUDA_PATH @BOX@/root/usr/local/cuda-13.0
            setenv CUDA_ROOT @BOX@/root/usr/local/cuda-13.0
            setenv CUDAARCHS 86-real
            setenv CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include
            setenv PYTORCH_NVCC nvcc
            setenv TORCH_CUDA_ARCH_LIST 8.6
        else
            if ( $?CUDA_HOME ) then
                if ( $CUDA_HOME:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_HOME
            endif
            if ( $?CUDA_PATH ) then
                if ( $CUDA_PATH:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_PATH
            endif
            if ( $?CUDA_ROOT ) then
                if ( $CUDA_ROOT:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_ROOT
            endif
            if ( $?CUDAARCHS ) then
                if ( $CUDAARCHS:q == 86-real ) unsetenv CUDAARCHS
            endif
            if ( $?CUDA_INC_PATH ) then
                if ( $CUDA_INC_PATH:q == @BOX@/root/usr/local/cuda-13.0/include ) unsetenv CUDA_INC_PATH
            endif
            if ( $?PYTORCH_NVCC ) then
                if ( $PYTORCH_NVCC:q == nvcc ) unsetenv PYTORCH_NVCC
            endif
            if ( $?TORCH_CUDA_ARCH_LIST ) then
                if ( $TORCH_CUDA_ARCH_LIST:q == 8.6 ) unsetenv TORCH_CUDA_ARCH_LIST
            endif
        endif
    endif

    if ( $?prompt && ! ( -x $_cudawiz_nvcc:q && -x $_cudawiz_cxx:q ) ) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use course'
    unset _cudawiz_*
".config/cudawiz/setups/course/env.fish":
  "mode": "644"
  "text": |
    # CUDA 13.0 for fish. Written by cudawiz. To change it, run cudawiz again.
    if test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc
        # An active environment that has its own nvcc wins.
        set -l theirs
        for dir in "$CONDA_PREFIX" "$VIRTUAL_ENV"
            if test -n "$dir"; and test -x "$dir/bin/nvcc"
                and not command test "$dir/bin/nvcc" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc
                set theirs "$dir/bin"
            end
        end

        # The nvcc launcher goes on PATH once, in place of any other set-up's.
        set -l before
        set -l after
        for dir in $PATH
            contains -- $dir @BOX@/home/.config/cudawiz/setups/course/bin $CUDAWIZ_SETUP/bin; and continue
            set -a after $dir
            if contains -- $dir $theirs; and not set -q before[1]
                set before $after
                set after
            end
        end
        set -gx PATH $before @BOX@/home/.config/cudawiz/setups/course/bin $after
        set -gx CUDAWIZ_SETUP @BOX@/home/.config/cudawiz/setups/course

        if test -z "$theirs"
            set -gx CUDA_HOME @BOX@/root/usr/local/cuda-13.0
            set -gx CUDA_PATH @BOX@/root/usr/local/cuda-13.0
            set -gx CUDA_ROOT @BOX@/root/usr/local/cuda-13.0
            set -gx CUDAARCHS 86-real
            set -gx CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include
            set -gx PYTORCH_NVCC nvcc
            set -gx TORCH_CUDA_ARCH_LIST 8.6
        else
            test "$CUDA_HOME" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_HOME
            test "$CUDA_PATH" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_PATH
            test "$CUDA_ROOT" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_ROOT
            test "$CUDAARCHS" != 86-real; or set -eg CUDAARCHS
            test "$CUDA_INC_PATH" != @BOX@/root/usr/local/cuda-13.0/include; or set -eg CUDA_INC_PATH
            test "$PYTORCH_NVCC" != nvcc; or set -eg PYTORCH_NVCC
            test "$TORCH_CUDA_ARCH_LIST" != 8.6; or set -eg TORCH_CUDA_ARCH_LIST
        end
    end

    if status is-interactive; and not test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc -a -x @BOX@/root/usr/bin/g++
        echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use course' >&2
    end
    true
".config/cudawiz/setups/course/env.sh":
  "mode": "644"
  "text": |
    # CUDA 13.0 for sh, bash and zsh. Written by cudawiz. To change it, run cudawiz again.
    if [ -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then
        # An active environment that has its own nvcc wins.
        _cudawiz_theirs=
        for _cudawiz_dir in "${CONDA_PREFIX-}" "${VIRTUAL_ENV-}"; do
            if [ -n "$_cudawiz_dir" ] && [ -x "$_cudawiz_dir/bin/nvcc" ] &&
                ! [ "$_cudawiz_dir/bin/nvcc" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then
                _cudawiz_theirs=$_cudawiz_dir/bin
            fi
        done

        # The nvcc launcher goes on PATH once, in place of any other set-up's.
        _cudawiz_path=:${PATH:+$PATH:}
        for _cudawiz_dir in "${CUDAWIZ_SETUP-}" @BOX@/home/.config/cudawiz/setups/course; do
            while [ -n "$_cudawiz_dir" ] &&
                [ "${_cudawiz_path%":$_cudawiz_dir/bin:"*}" != "$_cudawiz_path" ]; do
                _cudawiz_path=${_cudawiz_path%%":$_cudawiz_dir/bin:"*}:${_cudawiz_path#*":$_cudawiz_dir/bin:"}
            done
        done
        export CUDAWIZ_SETUP=@BOX@/home/.config/cudawiz/setups/course
        case ${_cudawiz_theirs:+$_cudawiz_path} in
        *":$_cudawiz_theirs:"*)
            _cudawiz_path=${_cudawiz_path%%":$_cudawiz_theirs:"*}:$_cudawiz_theirs:$CUDAWIZ_SETUP/bin:${_cudawiz_path#*":$_cudawiz_theirs:"} ;;
        *) _cudawiz_path=:$CUDAWIZ_SETUP/bin$_cudawiz_path ;;
        esac
        _cudawiz_path=${_cudawiz_path#:}
        export PATH="${_cudawiz_path%:}"

        if [ -z "$_cudawiz_theirs" ]; then
            export CUDA_HOME=@BOX@/root/usr/local/cuda-13.0
            export CUDA_PATH=@BOX@/root/usr/local/cuda-13.0
            export CUDA_ROOT=@BOX@/root/usr/local/cuda-13.0
            export CUDAARCHS=86-real
            export CUDA_INC_PATH=@BOX@/root/usr/local/cuda-13.0/include
            export PYTORCH_NVCC=nvcc
            export TORCH_CUDA_ARCH_LIST=8.6
        else
            [ "${CUDA_HOME-}" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_HOME
            [ "${CUDA_PATH-}" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_PATH
            [ "${CUDA_ROOT-}" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_ROOT
            [ "${CUDAARCHS-}" != 86-real ] || unset CUDAARCHS
            [ "${CUDA_INC_PATH-}" != @BOX@/root/usr/local/cuda-13.0/include ] || unset CUDA_INC_PATH
            [ "${PYTORCH_NVCC-}" != nvcc ] || unset PYTORCH_NVCC
            [ "${TORCH_CUDA_ARCH_LIST-}" != 8.6 ] || unset TORCH_CUDA_ARCH_LIST
        fi
        unset _cudawiz_theirs _cudawiz_dir _cudawiz_path
    fi

    if [ ! -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ] || [ ! -x @BOX@/root/usr/bin/g++ ]; then
        case $- in *i*) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use course' >&2 ;; esac
    fi
".config/cudawiz/setups/course/setup.yaml":
  "mode": "644"
  "text": |
    # The answers that this set-up was made from. Written by cudawiz, which offers them again next time.
    format: 1
    python: "@BOX@/home/.local/share/cudawiz/envs/course-python-3.11/bin/python"
    cxx: "@BOX@/root/usr/bin/g++"
    cuda: "@BOX@/root/usr/local/cuda-13.0"
    archs:
      - sm_86
    overlay: []
    emit:
      - jupyter
      - activate
    # Your own additions to PyCUDA's site config. The switches are CUDA_TRACE and CUDA_ENABLE_GL.
    switches: []
    cxxflags:
      - "-O3"
    ldflags: []
".config/cudawiz/setups/course/siteconf.py":
  "mode": "644"
  "text": |
    # PyCUDA's build settings for CUDA 13.0. Written by cudawiz. To change them, run cudawiz again.
    # To build from a source tree, copy this file beside its setup.py.
    CUDA_ROOT = '@BOX@/root/usr/local/cuda-13.0'
    CUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-13.0/include']
    CUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64/stubs']
    CUDA_ENABLE_CURAND = True
    CURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64']
    USE_SHIPPED_BOOST = True
    CUDA_TRACE = False
    CUDA_ENABLE_GL = False
    CUDA_PRETEND_VERSION = None
    CUDADRV_LIBNAME = ['cuda']
    CURAND_LIBNAME = ['curand']
    CXXFLAGS = ['-O3']
    LDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-13.0/lib64']
".config/cudawiz/setups/old":
  "mode": "755"
".config/cudawiz/setups/old/bin":
  "mode": "755"
".config/cudawiz/setups/old/bin/nvcc":
  "mode": "755"
  "text": |
    #!/bin/sh
    # cudawiz nvcc launcher: runs CUDA 12.4 with the chosen compiler and architectures.
    # Written by cudawiz. To change it, run cudawiz again.
    nvcc=@BOX@/root/usr/local/cuda-12.4/bin/nvcc
    ccbin=@BOX@/root/usr/bin/g++-11

    # An active environment that has its own nvcc wins.
    for active in "${VIRTUAL_ENV-}" "${CONDA_PREFIX-}"; do
        theirs=$active/bin/nvcc
        if [ -n "$active" ] && [ -x "$theirs" ] && ! [ "$theirs" -ef "$nvcc" ] &&
            ! [ "$theirs" -ef "$0" ]; then
            exec "$theirs" "$@"
        fi
    done

    # The caller's own choices stand, and some outputs hold only one architecture.
    archs=yes
    for word; do
        case ${word%%=*} in
        -ccbin | --compiler-bindir) ccbin= ;;
        -arch | --gpu-architecture | -code | --gpu-code | -gencode | --generate-code) archs= ;;
        -cubin | --cubin | -ptx | --ptx | -E | --preprocess) archs= ;;
        -optix-ir | --optix-ir | -ltoir | --ltoir) archs= ;;
        esac
    done
    case " ${NVCC_PREPEND_FLAGS-} ${NVCC_APPEND_FLAGS-}" in
    *" -arch"[\ =]* | *" --gpu-architecture"* | *" -gencode"* | *" --generate-code"*) archs= ;;
    esac

    for needed in "$nvcc" ${ccbin:+"$ccbin"}; do
        if [ ! -x "$needed" ]; then
            printf 'nvcc: %s is gone. Run: %s\n' "$needed" 'cudawiz repair --use old' >&2
            exit 127
        fi
    done

    [ -z "$archs" ] || set -- -gencode=arch=compute_86,code=sm_86 "$@"
    [ -z "$ccbin" ] || set -- -ccbin "$ccbin" "$@"
    exec "$nvcc" -Wno-deprecated-gpu-targets -Xlinker=-rpath,@BOX@/root/usr/local/cuda-12.4/lib64 "$@"
".config/cudawiz/setups/old/env.csh":
  "mode": "644"
  "text": |
    # CUDA 12.4 for csh and tcsh. Written by cudawiz. To change it, run cudawiz again.
    set _cudawiz_nvcc = @BOX@/root/usr/local/cuda-12.4/bin/nvcc
    set _cudawiz_cxx = @BOX@/root/usr/bin/g++-11
    if ( -x $_cudawiz_nvcc:q ) then
        # An active environment that has its own nvcc wins.
        set _cudawiz_active = ( )
        if ( $?CONDA_PREFIX ) then
            set _cudawiz_active = ( $CONDA_PREFIX:q )
        endif
        if ( $?VIRTUAL_ENV ) then
            set _cudawiz_active = ( $_cudawiz_active:q $VIRTUAL_ENV:q )
        endif
        set _cudawiz_theirs = none
        foreach _cudawiz_dir ( $_cudawiz_active:q )
            if ( -x $_cudawiz_dir:q/bin/nvcc ) then
                if ( `find -L $_cudawiz_dir:q/bin/nvcc -samefile $_cudawiz_nvcc:q | wc -c` == 0 ) then
                    set _cudawiz_theirs = $_cudawiz_dir:q/bin
                endif
            endif
        end

        # The nvcc launcher goes on PATH once, in place of any other set-up's.
        set _cudawiz_bin = @BOX@/home/.config/cudawiz/setups/old/bin
        set _cudawiz_old = $_cudawiz_bin:q
        if ( $?CUDAWIZ_SETUP ) then
            set _cudawiz_old = $CUDAWIZ_SETUP:q/bin
        endif
        set _cudawiz_before = ( )
        set _cudawiz_after = ( )
        foreach _cudawiz_dir ( $path:q )
            if ( $_cudawiz_dir:q != $_cudawiz_bin:q && $_cudawiz_dir:q != $_cudawiz_old:q ) then
                set _cudawiz_after = ( $_cudawiz_after:q $_cudawiz_dir:q )
            endif
            if ( $_cudawiz_dir:q == $_cudawiz_theirs:q && $#_cudawiz_before == 0 ) then
                set _cudawiz_before = ( $_cudawiz_after:q )
                set _cudawiz_after = ( )
            endif
        end
        set path = ( $_cudawiz_before:q $_cudawiz_bin:q $_cudawiz_after:q )
        setenv CUDAWIZ_SETUP @BOX@/home/.config/cudawiz/setups/old

        if ( $_cudawiz_theirs:q == none ) then
            setenv CUDA_HOME @BOX@/root/usr/local/cuda-12.4
            setenv CUDA_PATH @BOX@/root/usr/local/cuda-12.4
            setenv CUDA_ROOT @BOX@/root/usr/local/cuda-12.4
            setenv CUDAARCHS 86-real
            setenv CUDA_INC_PATH @BOX@/root/usr/local/cuda-12.4/include
            setenv PYTORCH_NVCC nvcc
            setenv TORCH_CUDA_ARCH_LIST 8.6
        else
            if ( $?CUDA_HOME ) then
                if ( $CUDA_HOME:q == @BOX@/root/usr/local/cuda-12.4 ) unsetenv CUDA_HOME
            endif
            if ( $?CUDA_PATH ) then
                if ( $CUDA_PATH:q == @BOX@/root/usr/local/cuda-12.4 ) unsetenv CUDA_PATH
            endif
            if ( $?CUDA_ROOT ) then
                if ( $CUDA_ROOT:q == @BOX@/root/usr/local/cuda-12.4 ) unsetenv CUDA_ROOT
            endif
            if ( $?CUDAARCHS ) then
                if ( $CUDAARCHS:q == 86-real ) unsetenv CUDAARCHS
            endif
            if ( $?CUDA_INC_PATH ) then
                if ( $CUDA_INC_PATH:q == @BOX@/root/usr/local/cuda-12.4/include ) unsetenv CUDA_INC_PATH
            endif
            if ( $?PYTORCH_NVCC ) then
                if ( $PYTORCH_NVCC:q == nvcc ) unsetenv PYTORCH_NVCC
            endif
            if ( $?TORCH_CUDA_ARCH_LIST ) then
                if ( $TORCH_CUDA_ARCH_LIST:q == 8.6 ) unsetenv TORCH_CUDA_ARCH_LIST
            endif
        endif
    endif

    if ( $?prompt && ! ( -x $_cudawiz_nvcc:q && -x $_cudawiz_cxx:q ) ) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use old'
    unset _cudawiz_*
".config/cudawiz/setups/old/env.fish":
  "mode": "644"
  "text": |
    # CUDA 12.4 for fish. Written by cudawiz. To change it, run cudawiz again.
    if test -x @BOX@/root/usr/local/cuda-12.4/bin/nvcc
        # An active environment that has its own nvcc wins.
        set -l theirs
        for dir in "$CONDA_PREFIX" "$VIRTUAL_ENV"
            if test -n "$dir"; and test -x "$dir/bin/nvcc"
                and not command test "$dir/bin/nvcc" -ef @BOX@/root/usr/local/cuda-12.4/bin/nvcc
                set theirs "$dir/bin"
            end
        end

        # The nvcc launcher goes on PATH once, in place of any other set-up's.
        set -l before
        set -l after
        for dir in $PATH
            contains -- $dir @BOX@/home/.config/cudawiz/setups/old/bin $CUDAWIZ_SETUP/bin; and continue
            set -a after $dir
            if contains -- $dir $theirs; and not set -q before[1]
                set before $after
                set after
            end
        end
        set -gx PATH $before @BOX@/home/.config/cudawiz/setups/old/bin $after
        set -gx CUDAWIZ_SETUP @BOX@/home/.config/cudawiz/setups/old

        if test -z "$theirs"
            set -gx CUDA_HOME @BOX@/root/usr/local/cuda-12.4
            set -gx CUDA_PATH @BOX@/root/usr/local/cuda-12.4
            set -gx CUDA_ROOT @BOX@/root/usr/local/cuda-12.4
            set -gx CUDAARCHS 86-real
            set -gx CUDA_INC_PATH @BOX@/root/usr/local/cuda-12.4/include
            set -gx PYTORCH_NVCC nvcc
            set -gx TORCH_CUDA_ARCH_LIST 8.6
        else
            test "$CUDA_HOME" != @BOX@/root/usr/local/cuda-12.4; or set -eg CUDA_HOME
            test "$CUDA_PATH" != @BOX@/root/usr/local/cuda-12.4; or set -eg CUDA_PATH
            test "$CUDA_ROOT" != @BOX@/root/usr/local/cuda-12.4; or set -eg CUDA_ROOT
            test "$CUDAARCHS" != 86-real; or set -eg CUDAARCHS
            test "$CUDA_INC_PATH" != @BOX@/root/usr/local/cuda-12.4/include; or set -eg CUDA_INC_PATH
            test "$PYTORCH_NVCC" != nvcc; or set -eg PYTORCH_NVCC
            test "$TORCH_CUDA_ARCH_LIST" != 8.6; or set -eg TORCH_CUDA_ARCH_LIST
        end
    end

    if status is-interactive; and not test -x @BOX@/root/usr/local/cuda-12.4/bin/nvcc -a -x @BOX@/root/usr/bin/g++-11
        echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use old' >&2
    end
    true
".config/cudawiz/setups/old/env.sh":
  "mode": "644"
  "text": |
    # CUDA 12.4 for sh, bash and zsh. Written by cudawiz. To change it, run cudawiz again.
    if [ -x @BOX@/root/usr/local/cuda-12.4/bin/nvcc ]; then
        # An active environment that has its own nvcc wins.
        _cudawiz_theirs=
        for _cudawiz_dir in "${CONDA_PREFIX-}" "${VIRTUAL_ENV-}"; do
            if [ -n "$_cudawiz_dir" ] && [ -x "$_cudawiz_dir/bin/nvcc" ] &&
                ! [ "$_cudawiz_dir/bin/nvcc" -ef @BOX@/root/usr/local/cuda-12.4/bin/nvcc ]; then
                _cudawiz_theirs=$_cudawiz_dir/bin
            fi
        done

        # The nvcc launcher goes on PATH once, in place of any other set-up's.
        _cudawiz_path=:${PATH:+$PATH:}
        for _cudawiz_dir in "${CUDAWIZ_SETUP-}" @BOX@/home/.config/cudawiz/setups/old; do
            while [ -n "$_cudawiz_dir" ] &&
                [ "${_cudawiz_path%":$_cudawiz_dir/bin:"*}" != "$_cudawiz_path" ]; do
                _cudawiz_path=${_cudawiz_path%%":$_cudawiz_dir/bin:"*}:${_cudawiz_path#*":$_cudawiz_dir/bin:"}
            done
        done
        export CUDAWIZ_SETUP=@BOX@/home/.config/cudawiz/setups/old
        case ${_cudawiz_theirs:+$_cudawiz_path} in
        *":$_cudawiz_theirs:"*)
            _cudawiz_path=${_cudawiz_path%%":$_cudawiz_theirs:"*}:$_cudawiz_theirs:$CUDAWIZ_SETUP/bin:${_cudawiz_path#*":$_cudawiz_theirs:"} ;;
        *) _cudawiz_path=:$CUDAWIZ_SETUP/bin$_cudawiz_path ;;
        esac
        _cudawiz_path=${_cudawiz_path#:}
        export PATH="${_cudawiz_path%:}"

        if [ -z "$_cudawiz_theirs" ]; then
            export CUDA_HOME=@BOX@/root/usr/local/cuda-12.4
            export CUDA_PATH=@BOX@/root/usr/local/cuda-12.4
            export CUDA_ROOT=@BOX@/root/usr/local/cuda-12.4
            export CUDAARCHS=86-real
            export CUDA_INC_PATH=@BOX@/root/usr/local/cuda-12.4/include
            export PYTORCH_NVCC=nvcc
            export TORCH_CUDA_ARCH_LIST=8.6
        else
            [ "${CUDA_HOME-}" != @BOX@/root/usr/local/cuda-12.4 ] || unset CUDA_HOME
            [ "${CUDA_PATH-}" != @BOX@/root/usr/local/cuda-12.4 ] || unset CUDA_PATH
            [ "${CUDA_ROOT-}" != @BOX@/root/usr/local/cuda-12.4 ] || unset CUDA_ROOT
            [ "${CUDAARCHS-}" != 86-real ] || unset CUDAARCHS
            [ "${CUDA_INC_PATH-}" != @BOX@/root/usr/local/cuda-12.4/include ] || unset CUDA_INC_PATH
            [ "${PYTORCH_NVCC-}" != nvcc ] || unset PYTORCH_NVCC
            [ "${TORCH_CUDA_ARCH_LIST-}" != 8.6 ] || unset TORCH_CUDA_ARCH_LIST
        fi
        unset _cudawiz_theirs _cudawiz_dir _cudawiz_path
    fi

    if [ ! -x @BOX@/root/usr/local/cuda-12.4/bin/nvcc ] || [ ! -x @BOX@/root/usr/bin/g++-11 ]; then
        case $- in *i*) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use old' >&2 ;; esac
    fi
".config/cudawiz/setups/old/setup.yaml":
  "mode": "644"
  "text": |
    # The answers that this set-up was made from. Written by cudawiz, which offers them again next time.
    format: 1
    python: null
    cxx: "@BOX@/root/usr/bin/g++-11"
    cuda: "@BOX@/root/usr/local/cuda-12.4"
    archs:
      - sm_86
    overlay: []
    emit: []
    # Your own additions to PyCUDA's site config. The switches are CUDA_TRACE and CUDA_ENABLE_GL.
    switches: []
    cxxflags:
      - "-O3"
    ldflags: []
".config/cudawiz/setups/old/siteconf.py":
  "mode": "644"
  "text": |
    # PyCUDA's build settings for CUDA 12.4. Written by cudawiz. To change them, run cudawiz again.
    # To build from a source tree, copy this file beside its setup.py.
    CUDA_ROOT = '@BOX@/root/usr/local/cuda-12.4'
    CUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-12.4/include']
    CUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-12.4/lib64/stubs']
    CUDA_ENABLE_CURAND = True
    CURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-12.4/lib64']
    USE_SHIPPED_BOOST = True
    CUDA_TRACE = False
    CUDA_ENABLE_GL = False
    CUDA_PRETEND_VERSION = None
    CUDADRV_LIBNAME = ['cuda']
    CURAND_LIBNAME = ['curand']
    CXXFLAGS = ['-O3']
    LDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-12.4/lib64']
".config/cudawiz/siteconf.py":
  "mode": "644"
  "text": |
    # PyCUDA's build settings for CUDA 13.0. Written by cudawiz. To change them, run cudawiz again.
    # To build from a source tree, copy this file beside its setup.py.
    CUDA_ROOT = '@BOX@/root/usr/local/cuda-13.0'
    CUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-13.0/include']
    CUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64/stubs']
    CUDA_ENABLE_CURAND = True
    CURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64']
    USE_SHIPPED_BOOST = True
    CUDA_TRACE = False
    CUDA_ENABLE_GL = False
    CUDA_PRETEND_VERSION = None
    CUDADRV_LIBNAME = ['cuda']
    CURAND_LIBNAME = ['curand']
    CXXFLAGS = ['-O3']
    LDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-13.0/lib64']
".config/cudawiz/toolchain.cmake":
  "mode": "644"
  "text": |
    # CUDA 13.0 for CMake. Written by cudawiz. To change it, run cudawiz again.
    # Use: cmake -DCMAKE_TOOLCHAIN_FILE=<this file>. The exports need not be loaded.

    # The launcher brings the host compiler, and any cure that the toolkit needs.
    set(CMAKE_CUDA_COMPILER "@BOX@/home/.config/cudawiz/bin/nvcc" CACHE FILEPATH "CUDA compiler")
    set(CUDAToolkit_ROOT "@BOX@/root/usr/local/cuda-13.0" CACHE PATH "CUDA toolkit")
    set(_cudawiz_archs 86-real 90-real)
    set(CMAKE_CUDA_ARCHITECTURES "${_cudawiz_archs}" CACHE STRING "CUDA architectures")
    unset(_cudawiz_archs)
".local":
  "mode": "700"
".local/share":
  "mode": "755"
".local/share/cudawiz":
  "mode": "755"
".local/share/cudawiz/envs":
  "mode": "755"
".local/share/cudawiz/envs/course-python-3.11":
  "mode": "755"
".local/share/cudawiz/envs/course-python-3.11/bin":
  "mode": "755"
".local/share/cudawiz/envs/course-python-3.11/bin/activate":
  "mode": "644"
  "text": |
    # The script that activates the venv
    # >>> cudawiz-course >>>
    # Loads CUDA 13.0 with this environment, noting what it replaces. Written by cudawiz.
    if [ -r @BOX@/home/.config/cudawiz/setups/course/env.sh ]; then
        if [ -z "${_CUDAWIZ_ENTERED-}" ]; then
            export _CUDAWIZ_ENTERED=yes _CUDAWIZ_WAS_SETUP="${CUDAWIZ_SETUP-}"
            export _CUDAWIZ_WAS_CUDA_HOME="${CUDA_HOME-}"
            export _CUDAWIZ_WAS_CUDA_PATH="${CUDA_PATH-}"
            export _CUDAWIZ_WAS_CUDA_ROOT="${CUDA_ROOT-}"
            export _CUDAWIZ_WAS_CUDAARCHS="${CUDAARCHS-}"
            export _CUDAWIZ_WAS_CUDA_INC_PATH="${CUDA_INC_PATH-}"
            export _CUDAWIZ_WAS_PYTORCH_NVCC="${PYTORCH_NVCC-}"
            export _CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST="${TORCH_CUDA_ARCH_LIST-}"
        fi
        . @BOX@/home/.config/cudawiz/setups/course/env.sh
    fi
    # bash and zsh can extend deactivate. In other shells it puts back only PATH.
    if _cudawiz_function=$(typeset -f deactivate 2>/dev/null); then
        case $_cudawiz_function in *_cudawiz_deactivate*) ;; *)
            eval "_cudawiz_$_cudawiz_function" ;;
        esac
    deactivate() {
    # Puts back the CUDA settings from before this environment. Written by cudawiz.
    if [ -n "${_CUDAWIZ_ENTERED-}" ]; then
        _cudawiz_path=:$PATH:
        case ${CUDAWIZ_SETUP:+$_cudawiz_path} in *":${CUDAWIZ_SETUP-}/bin:"*)
            _cudawiz_path=${_cudawiz_path%%":$CUDAWIZ_SETUP/bin:"*}:${_CUDAWIZ_WAS_SETUP:+$_CUDAWIZ_WAS_SETUP/bin:}${_cudawiz_path#*":$CUDAWIZ_SETUP/bin:"} ;;
        esac
        _cudawiz_path=${_cudawiz_path#:}
        export PATH="${_cudawiz_path%:}" CUDAWIZ_SETUP="$_CUDAWIZ_WAS_SETUP"
        [ -n "$CUDAWIZ_SETUP" ] || unset CUDAWIZ_SETUP
        export CUDA_HOME="${_CUDAWIZ_WAS_CUDA_HOME-}"
        [ -n "$CUDA_HOME" ] || unset CUDA_HOME
        export CUDA_PATH="${_CUDAWIZ_WAS_CUDA_PATH-}"
        [ -n "$CUDA_PATH" ] || unset CUDA_PATH
        export CUDA_ROOT="${_CUDAWIZ_WAS_CUDA_ROOT-}"
        [ -n "$CUDA_ROOT" ] || unset CUDA_ROOT
        export CUDAARCHS="${_CUDAWIZ_WAS_CUDAARCHS-}"
        [ -n "$CUDAARCHS" ] || unset CUDAARCHS
        export CUDA_INC_PATH="${_CUDAWIZ_WAS_CUDA_INC_PATH-}"
        [ -n "$CUDA_INC_PATH" ] || unset CUDA_INC_PATH
        export PYTORCH_NVCC="${_CUDAWIZ_WAS_PYTORCH_NVCC-}"
        [ -n "$PYTORCH_NVCC" ] || unset PYTORCH_NVCC
        export TORCH_CUDA_ARCH_LIST="${_CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST-}"
        [ -n "$TORCH_CUDA_ARCH_LIST" ] || unset TORCH_CUDA_ARCH_LIST
        unset _cudawiz_path _CUDAWIZ_ENTERED _CUDAWIZ_WAS_SETUP _CUDAWIZ_WAS_CUDA_HOME _CUDAWIZ_WAS_CUDA_PATH _CUDAWIZ_WAS_CUDA_ROOT _CUDAWIZ_WAS_CUDAARCHS _CUDAWIZ_WAS_CUDA_INC_PATH _CUDAWIZ_WAS_PYTORCH_NVCC _CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST
    fi
    _cudawiz_deactivate "$@"
    unset -f _cudawiz_deactivate
    }
    fi
    unset _cudawiz_function
    # <<< cudawiz-course <<<
".local/share/cudawiz/envs/course-python-3.11/bin/activate.csh":
  "mode": "644"
  "text": |
    # The script that activates the venv
    # >>> cudawiz-course >>>
    # Loads CUDA 13.0 with this environment. Written by cudawiz.
    if ( -r @BOX@/home/.config/cudawiz/setups/course/env.csh ) source @BOX@/home/.config/cudawiz/setups/course/env.csh
    # <<< cudawiz-course <<<
".local/share/cudawiz/envs/course-python-3.11/bin/activate.fish":
  "mode": "644"
  "text": |
    # The script that activates the venv
    # >>> cudawiz-course >>>
    # Loads CUDA 13.0 with this environment, noting what it replaces. Written by cudawiz.
    if test -r @BOX@/home/.config/cudawiz/setups/course/env.fish
        if not set -q _CUDAWIZ_ENTERED
            set -gx _CUDAWIZ_ENTERED yes
            set -gx _CUDAWIZ_WAS_SETUP "$CUDAWIZ_SETUP"
            set -gx _CUDAWIZ_WAS_CUDA_HOME "$CUDA_HOME"
            set -gx _CUDAWIZ_WAS_CUDA_PATH "$CUDA_PATH"
            set -gx _CUDAWIZ_WAS_CUDA_ROOT "$CUDA_ROOT"
            set -gx _CUDAWIZ_WAS_CUDAARCHS "$CUDAARCHS"
            set -gx _CUDAWIZ_WAS_CUDA_INC_PATH "$CUDA_INC_PATH"
            set -gx _CUDAWIZ_WAS_PYTORCH_NVCC "$PYTORCH_NVCC"
            set -gx _CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST "$TORCH_CUDA_ARCH_LIST"
        end
        source @BOX@/home/.config/cudawiz/setups/course/env.fish
    end
    if not functions deactivate | string match -q '*_cudawiz_deactivate*'
        functions -e _cudawiz_deactivate
        functions -c deactivate _cudawiz_deactivate
    end
    function deactivate
    # Puts back the CUDA settings from before this environment. Written by cudawiz.
    if set -q _CUDAWIZ_ENTERED
        if set -q CUDAWIZ_SETUP; and set -l at (contains -i -- "$CUDAWIZ_SETUP/bin" $PATH)
            set -g PATH[$at] "$_CUDAWIZ_WAS_SETUP/bin"
            test -n "$_CUDAWIZ_WAS_SETUP"; or set -eg PATH[$at]
        end
        set -gx CUDAWIZ_SETUP "$_CUDAWIZ_WAS_SETUP"
        test -n "$CUDAWIZ_SETUP"; or set -eg CUDAWIZ_SETUP
        set -gx CUDA_HOME "$_CUDAWIZ_WAS_CUDA_HOME"
        test -n "$CUDA_HOME"; or set -eg CUDA_HOME
        set -gx CUDA_PATH "$_CUDAWIZ_WAS_CUDA_PATH"
        test -n "$CUDA_PATH"; or set -eg CUDA_PATH
        set -gx CUDA_ROOT "$_CUDAWIZ_WAS_CUDA_ROOT"
        test -n "$CUDA_ROOT"; or set -eg CUDA_ROOT
        set -gx CUDAARCHS "$_CUDAWIZ_WAS_CUDAARCHS"
        test -n "$CUDAARCHS"; or set -eg CUDAARCHS
        set -gx CUDA_INC_PATH "$_CUDAWIZ_WAS_CUDA_INC_PATH"
        test -n "$CUDA_INC_PATH"; or set -eg CUDA_INC_PATH
        set -gx PYTORCH_NVCC "$_CUDAWIZ_WAS_PYTORCH_NVCC"
        test -n "$PYTORCH_NVCC"; or set -eg PYTORCH_NVCC
        set -gx TORCH_CUDA_ARCH_LIST "$_CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST"
        test -n "$TORCH_CUDA_ARCH_LIST"; or set -eg TORCH_CUDA_ARCH_LIST
        set -eg _CUDAWIZ_ENTERED
        set -eg _CUDAWIZ_WAS_SETUP
        set -eg _CUDAWIZ_WAS_CUDA_HOME
        set -eg _CUDAWIZ_WAS_CUDA_PATH
        set -eg _CUDAWIZ_WAS_CUDA_ROOT
        set -eg _CUDAWIZ_WAS_CUDAARCHS
        set -eg _CUDAWIZ_WAS_CUDA_INC_PATH
        set -eg _CUDAWIZ_WAS_PYTORCH_NVCC
        set -eg _CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST
    end
    _cudawiz_deactivate $argv
    end
    # <<< cudawiz-course <<<
".local/share/cudawiz/envs/course-python-3.11/bin/python":
  "link": "python3"
".local/share/cudawiz/envs/course-python-3.11/bin/python3":
  "link": "@BOX@/root/usr/bin/python3"
".local/share/cudawiz/envs/course-python-3.11/bin/@PYTHON_NAME@":
  "link": "python3"
".local/share/cudawiz/envs/course-python-3.11/include":
  "mode": "755"
".local/share/cudawiz/envs/course-python-3.11/include/@PYTHON_NAME@":
  "mode": "755"
".local/share/cudawiz/envs/course-python-3.11/lib":
  "mode": "755"
".local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@":
  "mode": "755"
".local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@/site-packages":
  "mode": "755"
".local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@/site-packages/slides-1.0.dist-info":
  "mode": "755"
".local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@/site-packages/slides-1.0.dist-info/INSTALLER":
  "mode": "644"
  "text": |
    pip
".local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@/site-packages/slides-1.0.dist-info/METADATA":
  "mode": "644"
  "text": |
    Metadata-Version: 2.1
    Name: slides
    Version: 1.0
".local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@/site-packages/slides-1.0.dist-info/RECORD":
  "mode": "644"
  "text": "slides-1.0.dist-info/INSTALLER,sha256=zuuue4knoyJ-UwPPXg8fezS7VCrXJQrAP7zeNuwvFQg,4\r\nslides-1.0.dist-info/METADATA,,\r\nslides-1.0.dist-info/RECORD,,\r\nslides-1.0.dist-info/REQUESTED,sha256=47DEQpj8HBSa-_TImW-5JCeuQeRkm5NMpJWZG3hSuFU,0\r\nslides-1.0.dist-info/WHEEL,,\r\nslides.py,,\r\n"
".local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@/site-packages/slides-1.0.dist-info/REQUESTED":
  "mode": "644"
  "text": ""
".local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@/site-packages/slides-1.0.dist-info/WHEEL":
  "mode": "644"
  "text": |
    Wheel-Version: 1.0
    Root-Is-Purelib: true
".local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@/site-packages/slides.py":
  "mode": "644"
  "text": |
    print('slides 1.0')
".local/share/cudawiz/envs/course-python-3.11/lib64":
  "link": "lib"
".local/share/cudawiz/envs/course-python-3.11/pyvenv.cfg":
  "mode": "644"
  "text": |
    home = @BOX@/root/usr/bin
    include-system-site-packages = false
    version = @PYTHON_VERSION@
    executable = /usr/bin/@PYTHON_NAME@
    command = @BOX@/root/usr/bin/python3 -m venv @BOX@/home/.local/share/cudawiz/envs/course-python-3.11
".local/share/cudawiz/modules":
  "mode": "755"
".local/share/cudawiz/modules/cudawiz":
  "mode": "755"
".local/share/cudawiz/modules/cudawiz/default":
  "mode": "644"
  "text": |
    #%Module1.0
    # Written by cudawiz. To change it, run cudawiz again.
    # Use: "module use" the folder above this one, then "module load cudawiz/default".
    module-whatis "CUDA 13.0, with a compiler and architectures that were tested with it"
    conflict cudawiz

    prepend-path PATH "@BOX@/home/.config/cudawiz/bin"
    setenv CUDAWIZ_SETUP "@BOX@/home/.config/cudawiz"
    setenv CUDA_HOME "@BOX@/root/usr/local/cuda-13.0"
    setenv CUDA_PATH "@BOX@/root/usr/local/cuda-13.0"
    setenv CUDA_ROOT "@BOX@/root/usr/local/cuda-13.0"
    setenv CUDAARCHS "86-real;90-real"
    setenv CUDA_INC_PATH "@BOX@/root/usr/local/cuda-13.0/include"
    setenv PYTORCH_NVCC "nvcc"
    setenv TORCH_CUDA_ARCH_LIST "8.6;9.0"
".local/share/jupyter":
  "mode": "755"
".local/share/jupyter/kernels":
  "mode": "755"
".local/share/jupyter/kernels/cudawiz-course":
  "mode": "755"
".local/share/jupyter/kernels/cudawiz-course/kernel.json":
  "mode": "644"
  "text": |
    {
      "display_name": "Python with CUDA 13.0 (cudawiz-course)",
      "language": "python",
      "argv": [
        "/bin/sh", "-c", ". \"$1\" && shift && exec \"$@\"", "cudawiz", "@BOX@/home/.config/cudawiz/setups/course/env.sh",
        "@BOX@/home/.local/share/cudawiz/envs/course-python-3.11/bin/python", "-m", "ipykernel_launcher", "-f", "{connection_file}"
      ],
      "metadata": {"debugger": true, "comment": "Written by cudawiz. The Python needs ipykernel."}
    }
".local/state":
  "mode": "700"
".local/state/cudawiz":
  "mode": "700"
".local/state/cudawiz/proofs":
  "mode": "755"
".local/state/cudawiz/proofs/eea3c9c1657fa4eb":
  "mode": "755"
".local/state/cudawiz/proofs/eea3c9c1657fa4eb/course.json":
  "mode": "644"
  "text": |-
    {
     "format": 1,
     "date": "2027-01-04",
     "choice": {
      "python": "@BOX@/home/.local/share/cudawiz/envs/course-python-3.11/bin/python",
      "cxx": "@BOX@/root/usr/bin/g++",
      "cuda": "@BOX@/root/usr/local/cuda-13.0",
      "archs": [
       "sm_86"
      ],
      "overlay": [],
      "cxxflags": [
       "-O3"
      ],
      "ldflags": [],
      "switches": []
     },
     "basis": {
      "os": "Debian 12",
      "kernel": "6.8.0-45-generic",
      "driver": "580.65.06",
      "gpu": "NVIDIA GeForce RTX 3060",
      @GLIBC@,
      "compiler": "gcc 12.2.0",
      "toolkit": "CUDA 13.0",
      "python": "@PYTHON_VERSION@",
      "numpy": null,
      "pycuda": null
     },
     "packages": [
      {
       "name": "pip",
       "version": "23.0.1",
       "source": null,
       "editable": false
      },
      {
       "name": "setuptools",
       "version": "66.1.1",
       "source": null,
       "editable": false
      },
      {
       "name": "slides",
       "version": "1.0",
       "source": null,
       "editable": false
      }
     ],
     "speeds": [
      {
       "gpu": "NVIDIA GeForce RTX 3060 0000:01:00.0",
       "read_gbs": 340.0
      }
     ],
     "python_range": null,
     "cuda_range": null,
     "waiting": null
    }
".local/state/cudawiz/proofs/eea3c9c1657fa4eb/default.json":
  "mode": "644"
  "text": |-
    {
     "format": 1,
     "date": "2027-01-04",
     "choice": {
      "python": "@BOX@/root/usr/bin/python3",
      "cxx": "@BOX@/root/usr/bin/g++",
      "cuda": "@BOX@/root/usr/local/cuda-13.0",
      "archs": [
       "sm_86",
       "sm_90"
      ],
      "overlay": [],
      "cxxflags": [
       "-O3"
      ],
      "ldflags": [],
      "switches": []
     },
     "basis": {
      "os": "Debian 12",
      "kernel": "6.8.0-45-generic",
      "driver": "580.65.06",
      "gpu": "NVIDIA GeForce RTX 3060",
      @GLIBC@,
      "compiler": "gcc 12.2.0",
      "toolkit": "CUDA 13.0",
      "python": "@PYTHON_VERSION@",
      "numpy": null,
      "pycuda": null
     },
     "packages": [
      {
       "name": "argcomplete",
       "version": "2.0.0",
       "source": null,
       "editable": false
      },
      {
       "name": "attrs",
       "version": "22.2.0",
       "source": null,
       "editable": false
      },
      {
       "name": "blinker",
       "version": "1.5",
       "source": null,
       "editable": false
      },
      {
       "name": "crcmod",
       "version": "1.7",
       "source": null,
       "editable": false
      },
      {
       "name": "cryptography",
       "version": "38.0.4",
       "source": null,
       "editable": false
      },
      {
       "name": "dbus-python",
       "version": "1.3.2",
       "source": null,
       "editable": false
      },
      {
       "name": "distro",
       "version": "1.8.0",
       "source": null,
       "editable": false
      },
      {
       "name": "execnet",
       "version": "1.9.0",
       "source": null,
       "editable": false
      },
      {
       "name": "httplib2",
       "version": "0.20.4",
       "source": null,
       "editable": false
      },
      {
       "name": "iniconfig",
       "version": "1.1.1",
       "source": null,
       "editable": false
      },
      {
       "name": "lazr-restfulclient",
       "version": "0.14.5",
       "source": null,
       "editable": false
      },
      {
       "name": "lazr-uri",
       "version": "1.0.6",
       "source": null,
       "editable": false
      },
      {
       "name": "more-itertools",
       "version": "8.10.0",
       "source": null,
       "editable": false
      },
      {
       "name": "oauthlib",
       "version": "3.2.2",
       "source": null,
       "editable": false
      },
      {
       "name": "packaging",
       "version": "23.0",
       "source": null,
       "editable": false
      },
      {
       "name": "perf",
       "version": "0.1",
       "source": null,
       "editable": false
      },
      {
       "name": "pip",
       "version": "23.0.1",
       "source": null,
       "editable": false
      },
      {
       "name": "pluggy",
       "version": "1.0.0+repack",
       "source": null,
       "editable": false
      },
      {
       "name": "py",
       "version": "1.11.0",
       "source": null,
       "editable": false
      },
      {
       "name": "pyflakes",
       "version": "2.5.0",
       "source": null,
       "editable": false
      },
      {
       "name": "pygments",
       "version": "2.14.0",
       "source": null,
       "editable": false
      },
      {
       "name": "pygobject",
       "version": "3.42.2",
       "source": null,
       "editable": false
      },
      {
       "name": "pyjwt",
       "version": "2.6.0",
       "source": null,
       "editable": false
      },
      {
       "name": "pyopenssl",
       "version": "23.0.0",
       "source": null,
       "editable": false
      },
      {
       "name": "pyparsing",
       "version": "3.0.9",
       "source": null,
       "editable": false
      },
      {
       "name": "pytest",
       "version": "7.2.1",
       "source": null,
       "editable": false
      },
      {
       "name": "pytest-xdist",
       "version": "3.1.0",
       "source": null,
       "editable": false
      },
      {
       "name": "python-apt",
       "version": "2.6.0",
       "source": null,
       "editable": false
      },
      {
       "name": "pyyaml",
       "version": "6.0",
       "source": null,
       "editable": false
      },
      {
       "name": "setuptools",
       "version": "66.1.1",
       "source": null,
       "editable": false
      },
      {
       "name": "six",
       "version": "1.16.0",
       "source": null,
       "editable": false
      },
      {
       "name": "toml",
       "version": "0.10.2",
       "source": null,
       "editable": false
      },
      {
       "name": "wadllib",
       "version": "1.3.6",
       "source": null,
       "editable": false
      },
      {
       "name": "wheel",
       "version": "0.38.4",
       "source": null,
       "editable": false
      },
      {
       "name": "xmltodict",
       "version": "0.13.0",
       "source": null,
       "editable": false
      },
      {
       "name": "yq",
       "version": "3.1.0",
       "source": null,
       "editable": false
      }
     ],
     "speeds": [
      {
       "gpu": "NVIDIA GeForce RTX 3060 0000:01:00.0",
       "read_gbs": 340.0
      }
     ],
     "python_range": null,
     "cuda_range": null,
     "waiting": null
    }
".local/state/cudawiz/proofs/eea3c9c1657fa4eb/old.json":
  "mode": "644"
  "text": |-
    {
     "format": 1,
     "date": "2027-01-04",
     "choice": {
      "python": null,
      "cxx": "@BOX@/root/usr/bin/g++-11",
      "cuda": "@BOX@/root/usr/local/cuda-12.4",
      "archs": [
       "sm_86"
      ],
      "overlay": [],
      "cxxflags": [
       "-O3"
      ],
      "ldflags": [],
      "switches": []
     },
     "basis": {
      "os": "Debian 12",
      "kernel": "6.8.0-45-generic",
      "driver": "580.65.06",
      "gpu": "NVIDIA GeForce RTX 3060",
      @GLIBC@,
      "compiler": "gcc 11.4.0",
      "toolkit": "CUDA 12.4",
      "python": null,
      "numpy": null,
      "pycuda": null
     },
     "packages": [],
     "speeds": [
      {
       "gpu": "NVIDIA GeForce RTX 3060 0000:01:00.0",
       "read_gbs": 340.0
      }
     ],
     "python_range": null,
     "cuda_range": null,
     "waiting": null
    }
".local/state/cudawiz/undo":
  "mode": "700"
".local/state/cudawiz/undo/000001.json":
  "mode": "600"
  "text": |-
    {
     "format": 1,
     "number": 1,
     "label": "setup",
     "setup": null,
     "time": "2027-01-04 16:35",
     "changes": [
      {
       "path": "@BOX@/home/.config/cudawiz/siteconf.py",
       "purpose": "PyCUDA's build settings",
       "language": "python",
       "before": null,
       "after": "# PyCUDA's build settings for CUDA 13.0. Written by cudawiz. To change them, run cudawiz again.\n# To build from a source tree, copy this file beside its setup.py.\nCUDA_ROOT = '@BOX@/root/usr/local/cuda-13.0'\nCUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-13.0/include']\nCUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64/stubs']\nCUDA_ENABLE_CURAND = True\nCURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64']\nUSE_SHIPPED_BOOST = True\nCUDA_TRACE = False\nCUDA_ENABLE_GL = False\nCUDA_PRETEND_VERSION = None\nCUDADRV_LIBNAME = ['cuda']\nCURAND_LIBNAME = ['curand']\nCXXFLAGS = ['-O3']\nLDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-13.0/lib64']\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/bin/nvcc",
       "purpose": "nvcc with your choices",
       "language": "sh",
       "before": null,
       "after": "#!/bin/sh\n# cudawiz nvcc launcher: runs CUDA 13.0 with the chosen compiler and architectures.\n# Written by cudawiz. To change it, run cudawiz again.\nnvcc=@BOX@/root/usr/local/cuda-13.0/bin/nvcc\nccbin=@BOX@/root/usr/bin/g++\n\n# An active environment that has its own nvcc wins.\nfor active in \"${VIRTUAL_ENV-}\" \"${CONDA_PREFIX-}\"; do\n    theirs=$active/bin/nvcc\n    if [ -n \"$active\" ] && [ -x \"$theirs\" ] && ! [ \"$theirs\" -ef \"$nvcc\" ] &&\n        ! [ \"$theirs\" -ef \"$0\" ]; then\n        exec \"$theirs\" \"$@\"\n    fi\ndone\n\n# The caller's own choices stand, and some outputs hold only one architecture.\narchs=yes\nfor word; do\n    case ${word%%=*} in\n    -ccbin | --compiler-bindir) ccbin= ;;\n    -arch | --gpu-architecture | -code | --gpu-code | -gencode | --generate-code) archs= ;;\n    -cubin | --cubin | -ptx | --ptx | -E | --preprocess) archs= ;;\n    -optix-ir | --optix-ir | -ltoir | --ltoir) archs= ;;\n    esac\ndone\ncase \" ${NVCC_PREPEND_FLAGS-} ${NVCC_APPEND_FLAGS-}\" in\n*\" -arch\"[\\ =]* | *\" --gpu-architecture\"* | *\" -gencode\"* | *\" --generate-code\"*) archs= ;;\nesac\n\nfor needed in \"$nvcc\" ${ccbin:+\"$ccbin\"}; do\n    if [ ! -x \"$needed\" ]; then\n        printf 'nvcc: %s is gone. Run: %s\\n' \"$needed\" 'cudawiz repair' >&2\n        exit 127\n    fi\ndone\n\n[ -z \"$archs\" ] || set -- -gencode=arch=compute_86,code=sm_86 \"$@\"\n[ -z \"$ccbin\" ] || set -- -ccbin \"$ccbin\" \"$@\"\n# A header that PyCUDA's kernels still include, and that this toolkit no longer has.\nexport CPATH=\"${CPATH:+$CPATH:}\"@BOX@/home/.config/cudawiz/compat\nexec \"$nvcc\" -Wno-deprecated-gpu-targets -Xlinker=-rpath,@BOX@/root/usr/local/cuda-13.0/lib64 \"$@\"\n",
       "mode_before": 0,
       "mode_after": 493,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/env.sh",
       "purpose": "exports for sh, bash, zsh",
       "language": "sh",
       "before": null,
       "after": "# CUDA 13.0 for sh, bash and zsh. Written by cudawiz. To change it, run cudawiz again.\nif [ -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then\n    # An active environment that has its own nvcc wins.\n    _cudawiz_theirs=\n    for _cudawiz_dir in \"${CONDA_PREFIX-}\" \"${VIRTUAL_ENV-}\"; do\n        if [ -n \"$_cudawiz_dir\" ] && [ -x \"$_cudawiz_dir/bin/nvcc\" ] &&\n            ! [ \"$_cudawiz_dir/bin/nvcc\" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then\n            _cudawiz_theirs=$_cudawiz_dir/bin\n        fi\n    done\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    _cudawiz_path=:${PATH:+$PATH:}\n    for _cudawiz_dir in \"${CUDAWIZ_SETUP-}\" @BOX@/home/.config/cudawiz; do\n        while [ -n \"$_cudawiz_dir\" ] &&\n            [ \"${_cudawiz_path%\":$_cudawiz_dir/bin:\"*}\" != \"$_cudawiz_path\" ]; do\n            _cudawiz_path=${_cudawiz_path%%\":$_cudawiz_dir/bin:\"*}:${_cudawiz_path#*\":$_cudawiz_dir/bin:\"}\n        done\n    done\n    export CUDAWIZ_SETUP=@BOX@/home/.config/cudawiz\n    case ${_cudawiz_theirs:+$_cudawiz_path} in\n    *\":$_cudawiz_theirs:\"*)\n        _cudawiz_path=${_cudawiz_path%%\":$_cudawiz_theirs:\"*}:$_cudawiz_theirs:$CUDAWIZ_SETUP/bin:${_cudawiz_path#*\":$_cudawiz_theirs:\"} ;;\n    *) _cudawiz_path=:$CUDAWIZ_SETUP/bin$_cudawiz_path ;;\n    esac\n    _cudawiz_path=${_cudawiz_path#:}\n    export PATH=\"${_cudawiz_path%:}\"\n\n    if [ -z \"$_cudawiz_theirs\" ]; then\n        export CUDA_HOME=@BOX@/root/usr/local/cuda-13.0\n        export CUDA_PATH=@BOX@/root/usr/local/cuda-13.0\n        export CUDA_ROOT=@BOX@/root/usr/local/cuda-13.0\n        export CUDAARCHS=86-real\n        export CUDA_INC_PATH=@BOX@/root/usr/local/cuda-13.0/include\n        export PYTORCH_NVCC=nvcc\n        export TORCH_CUDA_ARCH_LIST=8.6\n    else\n        [ \"${CUDA_HOME-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_HOME\n        [ \"${CUDA_PATH-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_PATH\n        [ \"${CUDA_ROOT-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_ROOT\n        [ \"${CUDAARCHS-}\" != 86-real ] || unset CUDAARCHS\n        [ \"${CUDA_INC_PATH-}\" != @BOX@/root/usr/local/cuda-13.0/include ] || unset CUDA_INC_PATH\n        [ \"${PYTORCH_NVCC-}\" != nvcc ] || unset PYTORCH_NVCC\n        [ \"${TORCH_CUDA_ARCH_LIST-}\" != 8.6 ] || unset TORCH_CUDA_ARCH_LIST\n    fi\n    unset _cudawiz_theirs _cudawiz_dir _cudawiz_path\nfi\n\nif [ ! -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ] || [ ! -x @BOX@/root/usr/bin/g++ ]; then\n    case $- in *i*) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair' >&2 ;; esac\nfi\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/env.fish",
       "purpose": "exports for fish",
       "language": "sh",
       "before": null,
       "after": "# CUDA 13.0 for fish. Written by cudawiz. To change it, run cudawiz again.\nif test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc\n    # An active environment that has its own nvcc wins.\n    set -l theirs\n    for dir in \"$CONDA_PREFIX\" \"$VIRTUAL_ENV\"\n        if test -n \"$dir\"; and test -x \"$dir/bin/nvcc\"\n            and not command test \"$dir/bin/nvcc\" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc\n            set theirs \"$dir/bin\"\n        end\n    end\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    set -l before\n    set -l after\n    for dir in $PATH\n        contains -- $dir @BOX@/home/.config/cudawiz/bin $CUDAWIZ_SETUP/bin; and continue\n        set -a after $dir\n        if contains -- $dir $theirs; and not set -q before[1]\n            set before $after\n            set after\n        end\n    end\n    set -gx PATH $before @BOX@/home/.config/cudawiz/bin $after\n    set -gx CUDAWIZ_SETUP @BOX@/home/.config/cudawiz\n\n    if test -z \"$theirs\"\n        set -gx CUDA_HOME @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDA_PATH @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDA_ROOT @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDAARCHS 86-real\n        set -gx CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include\n        set -gx PYTORCH_NVCC nvcc\n        set -gx TORCH_CUDA_ARCH_LIST 8.6\n    else\n        test \"$CUDA_HOME\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_HOME\n        test \"$CUDA_PATH\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_PATH\n        test \"$CUDA_ROOT\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_ROOT\n        test \"$CUDAARCHS\" != 86-real; or set -eg CUDAARCHS\n        test \"$CUDA_INC_PATH\" != @BOX@/root/usr/local/cuda-13.0/include; or set -eg CUDA_INC_PATH\n        test \"$PYTORCH_NVCC\" != nvcc; or set -eg PYTORCH_NVCC\n        test \"$TORCH_CUDA_ARCH_LIST\" != 8.6; or set -eg TORCH_CUDA_ARCH_LIST\n    end\nend\n\nif status is-interactive; and not test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc -a -x @BOX@/root/usr/bin/g++\n    echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair' >&2\nend\ntrue\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/env.csh",
       "purpose": "exports for csh, tcsh",
       "language": "sh",
       "before": null,
       "after": "# CUDA 13.0 for csh and tcsh. Written by cudawiz. To change it, run cudawiz again.\nset _cudawiz_nvcc = @BOX@/root/usr/local/cuda-13.0/bin/nvcc\nset _cudawiz_cxx = @BOX@/root/usr/bin/g++\nif ( -x $_cudawiz_nvcc:q ) then\n    # An active environment that has its own nvcc wins.\n    set _cudawiz_active = ( )\n    if ( $?CONDA_PREFIX ) then\n        set _cudawiz_active = ( $CONDA_PREFIX:q )\n    endif\n    if ( $?VIRTUAL_ENV ) then\n        set _cudawiz_active = ( $_cudawiz_active:q $VIRTUAL_ENV:q )\n    endif\n    set _cudawiz_theirs = none\n    foreach _cudawiz_dir ( $_cudawiz_active:q )\n        if ( -x $_cudawiz_dir:q/bin/nvcc ) then\n            if ( `find -L $_cudawiz_dir:q/bin/nvcc -samefile $_cudawiz_nvcc:q | wc -c` == 0 ) then\n                set _cudawiz_theirs = $_cudawiz_dir:q/bin\n            endif\n        endif\n    end\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    set _cudawiz_bin = @BOX@/home/.config/cudawiz/bin\n    set _cudawiz_old = $_cudawiz_bin:q\n    if ( $?CUDAWIZ_SETUP ) then\n        set _cudawiz_old = $CUDAWIZ_SETUP:q/bin\n    endif\n    set _cudawiz_before = ( )\n    set _cudawiz_after = ( )\n    foreach _cudawiz_dir ( $path:q )\n        if ( $_cudawiz_dir:q != $_cudawiz_bin:q && $_cudawiz_dir:q != $_cudawiz_old:q ) then\n            set _cudawiz_after = ( $_cudawiz_after:q $_cudawiz_dir:q )\n        endif\n        if ( $_cudawiz_dir:q == $_cudawiz_theirs:q && $#_cudawiz_before == 0 ) then\n            set _cudawiz_before = ( $_cudawiz_after:q )\n            set _cudawiz_after = ( )\n        endif\n    end\n    set path = ( $_cudawiz_before:q $_cudawiz_bin:q $_cudawiz_after:q )\n    setenv CUDAWIZ_SETUP @BOX@/home/.config/cudawiz\n\n    if ( $_cudawiz_theirs:q == none ) then\n        setenv CUDA_HOME @BOX@/root/usr/local/cuda-13.0\n        setenv CUDA_PATH @BOX@/root/usr/local/cuda-13.0\n        setenv CUDA_ROOT @BOX@/root/usr/local/cuda-13.0\n        setenv CUDAARCHS 86-real\n        setenv CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include\n        setenv PYTORCH_NVCC nvcc\n        setenv TORCH_CUDA_ARCH_LIST 8.6\n    else\n        if ( $?CUDA_HOME ) then\n            if ( $CUDA_HOME:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_HOME\n        endif\n        if ( $?CUDA_PATH ) then\n            if ( $CUDA_PATH:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_PATH\n        endif\n        if ( $?CUDA_ROOT ) then\n            if ( $CUDA_ROOT:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_ROOT\n        endif\n        if ( $?CUDAARCHS ) then\n            if ( $CUDAARCHS:q == 86-real ) unsetenv CUDAARCHS\n        endif\n        if ( $?CUDA_INC_PATH ) then\n            if ( $CUDA_INC_PATH:q == @BOX@/root/usr/local/cuda-13.0/include ) unsetenv CUDA_INC_PATH\n        endif\n        if ( $?PYTORCH_NVCC ) then\n            if ( $PYTORCH_NVCC:q == nvcc ) unsetenv PYTORCH_NVCC\n        endif\n        if ( $?TORCH_CUDA_ARCH_LIST ) then\n            if ( $TORCH_CUDA_ARCH_LIST:q == 8.6 ) unsetenv TORCH_CUDA_ARCH_LIST\n        endif\n    endif\nendif\n\nif ( $?prompt && ! ( -x $_cudawiz_nvcc:q && -x $_cudawiz_cxx:q ) ) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair'\nunset _cudawiz_*\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/compat/surface_functions.h",
       "purpose": "a header PyCUDA needs",
       "language": "c",
       "before": null,
       "after": "/* Written by cudawiz. PyCUDA's pycuda-helpers.hpp includes this header, which CUDA 13 removed.\n * Nothing that it declared is needed. */\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setup.yaml",
       "purpose": "your answers",
       "language": "yaml",
       "before": null,
       "after": "# The answers that this set-up was made from. Written by cudawiz, which offers them again next time.\nformat: 1\npython: \"@BOX@/root/usr/bin/python3\"\ncxx: \"@BOX@/root/usr/bin/g++\"\ncuda: \"@BOX@/root/usr/local/cuda-13.0\"\narchs:\n  - sm_86\noverlay: []\nemit: []\n# Your own additions to PyCUDA's site config. The switches are CUDA_TRACE and CUDA_ENABLE_GL.\nswitches: []\ncxxflags:\n  - \"-O3\"\nldflags: []\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.aksetup-defaults.py",
       "purpose": "tells pip where CUDA is",
       "language": "python",
       "before": "# For all my builds\nCXXFLAGS = ['-O3']\n",
       "after": "# For all my builds\nCXXFLAGS = ['-O3']\n# >>> cudawiz >>>\n# For \"pip install pycuda\", while this set-up's nvcc is the one in use. Written by cudawiz.\ndef _cudawiz_in_use(setup: str, nvcc: str) -> bool:\n    from os import environ\n    from os.path import exists, realpath\n    from shutil import which\n\n    for active in (environ.get('VIRTUAL_ENV'), environ.get('CONDA_PREFIX')):\n        if active and exists(active + '/bin/nvcc'):\n            loaded = environ.get('CUDAWIZ_SETUP') == setup\n            return loaded and realpath(active + '/bin/nvcc') == realpath(nvcc)\n    return realpath(which('nvcc') or '/') == realpath(setup + '/bin/nvcc')\n\n\nif _cudawiz_in_use('@BOX@/home/.config/cudawiz', '@BOX@/root/usr/local/cuda-13.0/bin/nvcc'):\n    CUDA_ROOT = '@BOX@/root/usr/local/cuda-13.0'\n    CUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-13.0/include']\n    CUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64/stubs']\n    CUDA_ENABLE_CURAND = True\n    CURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64']\n    USE_SHIPPED_BOOST = True\n    CUDA_TRACE = False\n    CUDA_ENABLE_GL = False\n    CUDA_PRETEND_VERSION = None\n    CUDADRV_LIBNAME = ['cuda']\n    CURAND_LIBNAME = ['curand']\n    CXXFLAGS = ['-O3']\n    LDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-13.0/lib64']\ndel _cudawiz_in_use\n# <<< cudawiz <<<\n",
       "mode_before": 384,
       "mode_after": 384,
       "blocks": [
        "cudawiz"
       ],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.bashrc",
       "purpose": "sets up each new terminal",
       "language": "sh",
       "before": "alias l=ls\nexport CUDA_HOME=/usr/local/cuda-8.0\n# Zoë's last line",
       "after": "alias l=ls\n# Switched off by cudawiz: export CUDA_HOME=/usr/local/cuda-8.0\n# Zoë's last line\n# >>> cudawiz >>>\n[ ! -r \"$HOME\"/.config/cudawiz/env.sh ] || . \"$HOME\"/.config/cudawiz/env.sh # CUDA\n# <<< cudawiz <<<\n",
       "mode_before": 384,
       "mode_after": 384,
       "blocks": [
        "cudawiz"
       ],
       "disabled": [
        "export CUDA_HOME=/usr/local/cuda-8.0"
       ]
      }
     ],
     "dirs": [
      "@BOX@/home/.local",
      "@BOX@/home/.local/state",
      "@BOX@/home/.local/state/cudawiz",
      "@BOX@/home/.local/state/cudawiz/undo",
      "@BOX@/home/.config",
      "@BOX@/home/.config/cudawiz",
      "@BOX@/home/.config/cudawiz/bin",
      "@BOX@/home/.config/cudawiz/compat"
     ]
    }
".local/state/cudawiz/undo/000002.json":
  "mode": "600"
  "text": |-
    {
     "format": 1,
     "number": 2,
     "label": "setup",
     "setup": null,
     "time": "2027-01-04 16:35",
     "changes": [
      {
       "path": "@BOX@/home/.config/cudawiz/bin/nvcc",
       "purpose": "nvcc with your choices",
       "language": "sh",
       "before": "#!/bin/sh\n# cudawiz nvcc launcher: runs CUDA 13.0 with the chosen compiler and architectures.\n# Written by cudawiz. To change it, run cudawiz again.\nnvcc=@BOX@/root/usr/local/cuda-13.0/bin/nvcc\nccbin=@BOX@/root/usr/bin/g++\n\n# An active environment that has its own nvcc wins.\nfor active in \"${VIRTUAL_ENV-}\" \"${CONDA_PREFIX-}\"; do\n    theirs=$active/bin/nvcc\n    if [ -n \"$active\" ] && [ -x \"$theirs\" ] && ! [ \"$theirs\" -ef \"$nvcc\" ] &&\n        ! [ \"$theirs\" -ef \"$0\" ]; then\n        exec \"$theirs\" \"$@\"\n    fi\ndone\n\n# The caller's own choices stand, and some outputs hold only one architecture.\narchs=yes\nfor word; do\n    case ${word%%=*} in\n    -ccbin | --compiler-bindir) ccbin= ;;\n    -arch | --gpu-architecture | -code | --gpu-code | -gencode | --generate-code) archs= ;;\n    -cubin | --cubin | -ptx | --ptx | -E | --preprocess) archs= ;;\n    -optix-ir | --optix-ir | -ltoir | --ltoir) archs= ;;\n    esac\ndone\ncase \" ${NVCC_PREPEND_FLAGS-} ${NVCC_APPEND_FLAGS-}\" in\n*\" -arch\"[\\ =]* | *\" --gpu-architecture\"* | *\" -gencode\"* | *\" --generate-code\"*) archs= ;;\nesac\n\nfor needed in \"$nvcc\" ${ccbin:+\"$ccbin\"}; do\n    if [ ! -x \"$needed\" ]; then\n        printf 'nvcc: %s is gone. Run: %s\\n' \"$needed\" 'cudawiz repair' >&2\n        exit 127\n    fi\ndone\n\n[ -z \"$archs\" ] || set -- -gencode=arch=compute_86,code=sm_86 \"$@\"\n[ -z \"$ccbin\" ] || set -- -ccbin \"$ccbin\" \"$@\"\n# A header that PyCUDA's kernels still include, and that this toolkit no longer has.\nexport CPATH=\"${CPATH:+$CPATH:}\"@BOX@/home/.config/cudawiz/compat\nexec \"$nvcc\" -Wno-deprecated-gpu-targets -Xlinker=-rpath,@BOX@/root/usr/local/cuda-13.0/lib64 \"$@\"\n",
       "after": "#!/bin/sh\n# cudawiz nvcc launcher: runs CUDA 13.0 with the chosen compiler and architectures.\n# Written by cudawiz. To change it, run cudawiz again.\nnvcc=@BOX@/root/usr/local/cuda-13.0/bin/nvcc\nccbin=@BOX@/root/usr/bin/g++\n\n# An active environment that has its own nvcc wins.\nfor active in \"${VIRTUAL_ENV-}\" \"${CONDA_PREFIX-}\"; do\n    theirs=$active/bin/nvcc\n    if [ -n \"$active\" ] && [ -x \"$theirs\" ] && ! [ \"$theirs\" -ef \"$nvcc\" ] &&\n        ! [ \"$theirs\" -ef \"$0\" ]; then\n        exec \"$theirs\" \"$@\"\n    fi\ndone\n\n# The caller's own choices stand, and some outputs hold only one architecture.\narchs=yes\nfor word; do\n    case ${word%%=*} in\n    -ccbin | --compiler-bindir) ccbin= ;;\n    -arch | --gpu-architecture | -code | --gpu-code | -gencode | --generate-code) archs= ;;\n    -cubin | --cubin | -ptx | --ptx | -E | --preprocess) archs= ;;\n    -optix-ir | --optix-ir | -ltoir | --ltoir) archs= ;;\n    esac\ndone\ncase \" ${NVCC_PREPEND_FLAGS-} ${NVCC_APPEND_FLAGS-}\" in\n*\" -arch\"[\\ =]* | *\" --gpu-architecture\"* | *\" -gencode\"* | *\" --generate-code\"*) archs= ;;\nesac\n\nfor needed in \"$nvcc\" ${ccbin:+\"$ccbin\"}; do\n    if [ ! -x \"$needed\" ]; then\n        printf 'nvcc: %s is gone. Run: %s\\n' \"$needed\" 'cudawiz repair' >&2\n        exit 127\n    fi\ndone\n\n[ -z \"$archs\" ] || set -- -gencode=arch=compute_86,code=sm_86 -gencode=arch=compute_90,code=sm_90 \"$@\"\n[ -z \"$ccbin\" ] || set -- -ccbin \"$ccbin\" \"$@\"\n# A header that PyCUDA's kernels still include, and that this toolkit no longer has.\nexport CPATH=\"${CPATH:+$CPATH:}\"@BOX@/home/.config/cudawiz/compat\nexec \"$nvcc\" -Wno-deprecated-gpu-targets -Xlinker=-rpath,@BOX@/root/usr/local/cuda-13.0/lib64 \"$@\"\n",
       "mode_before": 493,
       "mode_after": 493,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/env.sh",
       "purpose": "exports for sh, bash, zsh",
       "language": "sh",
       "before": "# CUDA 13.0 for sh, bash and zsh. Written by cudawiz. To change it, run cudawiz again.\nif [ -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then\n    # An active environment that has its own nvcc wins.\n    _cudawiz_theirs=\n    for _cudawiz_dir in \"${CONDA_PREFIX-}\" \"${VIRTUAL_ENV-}\"; do\n        if [ -n \"$_cudawiz_dir\" ] && [ -x \"$_cudawiz_dir/bin/nvcc\" ] &&\n            ! [ \"$_cudawiz_dir/bin/nvcc\" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then\n            _cudawiz_theirs=$_cudawiz_dir/bin\n        fi\n    done\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    _cudawiz_path=:${PATH:+$PATH:}\n    for _cudawiz_dir in \"${CUDAWIZ_SETUP-}\" @BOX@/home/.config/cudawiz; do\n        while [ -n \"$_cudawiz_dir\" ] &&\n            [ \"${_cudawiz_path%\":$_cudawiz_dir/bin:\"*}\" != \"$_cudawiz_path\" ]; do\n            _cudawiz_path=${_cudawiz_path%%\":$_cudawiz_dir/bin:\"*}:${_cudawiz_path#*\":$_cudawiz_dir/bin:\"}\n        done\n    done\n    export CUDAWIZ_SETUP=@BOX@/home/.config/cudawiz\n    case ${_cudawiz_theirs:+$_cudawiz_path} in\n    *\":$_cudawiz_theirs:\"*)\n        _cudawiz_path=${_cudawiz_path%%\":$_cudawiz_theirs:\"*}:$_cudawiz_theirs:$CUDAWIZ_SETUP/bin:${_cudawiz_path#*\":$_cudawiz_theirs:\"} ;;\n    *) _cudawiz_path=:$CUDAWIZ_SETUP/bin$_cudawiz_path ;;\n    esac\n    _cudawiz_path=${_cudawiz_path#:}\n    export PATH=\"${_cudawiz_path%:}\"\n\n    if [ -z \"$_cudawiz_theirs\" ]; then\n        export CUDA_HOME=@BOX@/root/usr/local/cuda-13.0\n        export CUDA_PATH=@BOX@/root/usr/local/cuda-13.0\n        export CUDA_ROOT=@BOX@/root/usr/local/cuda-13.0\n        export CUDAARCHS=86-real\n        export CUDA_INC_PATH=@BOX@/root/usr/local/cuda-13.0/include\n        export PYTORCH_NVCC=nvcc\n        export TORCH_CUDA_ARCH_LIST=8.6\n    else\n        [ \"${CUDA_HOME-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_HOME\n        [ \"${CUDA_PATH-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_PATH\n        [ \"${CUDA_ROOT-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_ROOT\n        [ \"${CUDAARCHS-}\" != 86-real ] || unset CUDAARCHS\n        [ \"${CUDA_INC_PATH-}\" != @BOX@/root/usr/local/cuda-13.0/include ] || unset CUDA_INC_PATH\n        [ \"${PYTORCH_NVCC-}\" != nvcc ] || unset PYTORCH_NVCC\n        [ \"${TORCH_CUDA_ARCH_LIST-}\" != 8.6 ] || unset TORCH_CUDA_ARCH_LIST\n    fi\n    unset _cudawiz_theirs _cudawiz_dir _cudawiz_path\nfi\n\nif [ ! -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ] || [ ! -x @BOX@/root/usr/bin/g++ ]; then\n    case $- in *i*) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair' >&2 ;; esac\nfi\n",
       "after": "# CUDA 13.0 for sh, bash and zsh. Written by cudawiz. To change it, run cudawiz again.\nif [ -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then\n    # An active environment that has its own nvcc wins.\n    _cudawiz_theirs=\n    for _cudawiz_dir in \"${CONDA_PREFIX-}\" \"${VIRTUAL_ENV-}\"; do\n        if [ -n \"$_cudawiz_dir\" ] && [ -x \"$_cudawiz_dir/bin/nvcc\" ] &&\n            ! [ \"$_cudawiz_dir/bin/nvcc\" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then\n            _cudawiz_theirs=$_cudawiz_dir/bin\n        fi\n    done\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    _cudawiz_path=:${PATH:+$PATH:}\n    for _cudawiz_dir in \"${CUDAWIZ_SETUP-}\" @BOX@/home/.config/cudawiz; do\n        while [ -n \"$_cudawiz_dir\" ] &&\n            [ \"${_cudawiz_path%\":$_cudawiz_dir/bin:\"*}\" != \"$_cudawiz_path\" ]; do\n            _cudawiz_path=${_cudawiz_path%%\":$_cudawiz_dir/bin:\"*}:${_cudawiz_path#*\":$_cudawiz_dir/bin:\"}\n        done\n    done\n    export CUDAWIZ_SETUP=@BOX@/home/.config/cudawiz\n    case ${_cudawiz_theirs:+$_cudawiz_path} in\n    *\":$_cudawiz_theirs:\"*)\n        _cudawiz_path=${_cudawiz_path%%\":$_cudawiz_theirs:\"*}:$_cudawiz_theirs:$CUDAWIZ_SETUP/bin:${_cudawiz_path#*\":$_cudawiz_theirs:\"} ;;\n    *) _cudawiz_path=:$CUDAWIZ_SETUP/bin$_cudawiz_path ;;\n    esac\n    _cudawiz_path=${_cudawiz_path#:}\n    export PATH=\"${_cudawiz_path%:}\"\n\n    if [ -z \"$_cudawiz_theirs\" ]; then\n        export CUDA_HOME=@BOX@/root/usr/local/cuda-13.0\n        export CUDA_PATH=@BOX@/root/usr/local/cuda-13.0\n        export CUDA_ROOT=@BOX@/root/usr/local/cuda-13.0\n        export CUDAARCHS='86-real;90-real'\n        export CUDA_INC_PATH=@BOX@/root/usr/local/cuda-13.0/include\n        export PYTORCH_NVCC=nvcc\n        export TORCH_CUDA_ARCH_LIST='8.6;9.0'\n    else\n        [ \"${CUDA_HOME-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_HOME\n        [ \"${CUDA_PATH-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_PATH\n        [ \"${CUDA_ROOT-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_ROOT\n        [ \"${CUDAARCHS-}\" != '86-real;90-real' ] || unset CUDAARCHS\n        [ \"${CUDA_INC_PATH-}\" != @BOX@/root/usr/local/cuda-13.0/include ] || unset CUDA_INC_PATH\n        [ \"${PYTORCH_NVCC-}\" != nvcc ] || unset PYTORCH_NVCC\n        [ \"${TORCH_CUDA_ARCH_LIST-}\" != '8.6;9.0' ] || unset TORCH_CUDA_ARCH_LIST\n    fi\n    unset _cudawiz_theirs _cudawiz_dir _cudawiz_path\nfi\n\nif [ ! -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ] || [ ! -x @BOX@/root/usr/bin/g++ ]; then\n    case $- in *i*) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair' >&2 ;; esac\nfi\n",
       "mode_before": 420,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/env.fish",
       "purpose": "exports for fish",
       "language": "sh",
       "before": "# CUDA 13.0 for fish. Written by cudawiz. To change it, run cudawiz again.\nif test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc\n    # An active environment that has its own nvcc wins.\n    set -l theirs\n    for dir in \"$CONDA_PREFIX\" \"$VIRTUAL_ENV\"\n        if test -n \"$dir\"; and test -x \"$dir/bin/nvcc\"\n            and not command test \"$dir/bin/nvcc\" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc\n            set theirs \"$dir/bin\"\n        end\n    end\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    set -l before\n    set -l after\n    for dir in $PATH\n        contains -- $dir @BOX@/home/.config/cudawiz/bin $CUDAWIZ_SETUP/bin; and continue\n        set -a after $dir\n        if contains -- $dir $theirs; and not set -q before[1]\n            set before $after\n            set after\n        end\n    end\n    set -gx PATH $before @BOX@/home/.config/cudawiz/bin $after\n    set -gx CUDAWIZ_SETUP @BOX@/home/.config/cudawiz\n\n    if test -z \"$theirs\"\n        set -gx CUDA_HOME @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDA_PATH @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDA_ROOT @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDAARCHS 86-real\n        set -gx CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include\n        set -gx PYTORCH_NVCC nvcc\n        set -gx TORCH_CUDA_ARCH_LIST 8.6\n    else\n        test \"$CUDA_HOME\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_HOME\n        test \"$CUDA_PATH\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_PATH\n        test \"$CUDA_ROOT\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_ROOT\n        test \"$CUDAARCHS\" != 86-real; or set -eg CUDAARCHS\n        test \"$CUDA_INC_PATH\" != @BOX@/root/usr/local/cuda-13.0/include; or set -eg CUDA_INC_PATH\n        test \"$PYTORCH_NVCC\" != nvcc; or set -eg PYTORCH_NVCC\n        test \"$TORCH_CUDA_ARCH_LIST\" != 8.6; or set -eg TORCH_CUDA_ARCH_LIST\n    end\nend\n\nif status is-interactive; and not test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc -a -x @BOX@/root/usr/bin/g++\n    echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair' >&2\nend\ntrue\n",
       "after": "# CUDA 13.0 for fish. Written by cudawiz. To change it, run cudawiz again.\nif test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc\n    # An active environment that has its own nvcc wins.\n    set -l theirs\n    for dir in \"$CONDA_PREFIX\" \"$VIRTUAL_ENV\"\n        if test -n \"$dir\"; and test -x \"$dir/bin/nvcc\"\n            and not command test \"$dir/bin/nvcc\" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc\n            set theirs \"$dir/bin\"\n        end\n    end\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    set -l before\n    set -l after\n    for dir in $PATH\n        contains -- $dir @BOX@/home/.config/cudawiz/bin $CUDAWIZ_SETUP/bin; and continue\n        set -a after $dir\n        if contains -- $dir $theirs; and not set -q before[1]\n            set before $after\n            set after\n        end\n    end\n    set -gx PATH $before @BOX@/home/.config/cudawiz/bin $after\n    set -gx CUDAWIZ_SETUP @BOX@/home/.config/cudawiz\n\n    if test -z \"$theirs\"\n        set -gx CUDA_HOME @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDA_PATH @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDA_ROOT @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDAARCHS '86-real;90-real'\n        set -gx CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include\n        set -gx PYTORCH_NVCC nvcc\n        set -gx TORCH_CUDA_ARCH_LIST '8.6;9.0'\n    else\n        test \"$CUDA_HOME\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_HOME\n        test \"$CUDA_PATH\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_PATH\n        test \"$CUDA_ROOT\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_ROOT\n        test \"$CUDAARCHS\" != '86-real;90-real'; or set -eg CUDAARCHS\n        test \"$CUDA_INC_PATH\" != @BOX@/root/usr/local/cuda-13.0/include; or set -eg CUDA_INC_PATH\n        test \"$PYTORCH_NVCC\" != nvcc; or set -eg PYTORCH_NVCC\n        test \"$TORCH_CUDA_ARCH_LIST\" != '8.6;9.0'; or set -eg TORCH_CUDA_ARCH_LIST\n    end\nend\n\nif status is-interactive; and not test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc -a -x @BOX@/root/usr/bin/g++\n    echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair' >&2\nend\ntrue\n",
       "mode_before": 420,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/env.csh",
       "purpose": "exports for csh, tcsh",
       "language": "sh",
       "before": "# CUDA 13.0 for csh and tcsh. Written by cudawiz. To change it, run cudawiz again.\nset _cudawiz_nvcc = @BOX@/root/usr/local/cuda-13.0/bin/nvcc\nset _cudawiz_cxx = @BOX@/root/usr/bin/g++\nif ( -x $_cudawiz_nvcc:q ) then\n    # An active environment that has its own nvcc wins.\n    set _cudawiz_active = ( )\n    if ( $?CONDA_PREFIX ) then\n        set _cudawiz_active = ( $CONDA_PREFIX:q )\n    endif\n    if ( $?VIRTUAL_ENV ) then\n        set _cudawiz_active = ( $_cudawiz_active:q $VIRTUAL_ENV:q )\n    endif\n    set _cudawiz_theirs = none\n    foreach _cudawiz_dir ( $_cudawiz_active:q )\n        if ( -x $_cudawiz_dir:q/bin/nvcc ) then\n            if ( `find -L $_cudawiz_dir:q/bin/nvcc -samefile $_cudawiz_nvcc:q | wc -c` == 0 ) then\n                set _cudawiz_theirs = $_cudawiz_dir:q/bin\n            endif\n        endif\n    end\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    set _cudawiz_bin = @BOX@/home/.config/cudawiz/bin\n    set _cudawiz_old = $_cudawiz_bin:q\n    if ( $?CUDAWIZ_SETUP ) then\n        set _cudawiz_old = $CUDAWIZ_SETUP:q/bin\n    endif\n    set _cudawiz_before = ( )\n    set _cudawiz_after = ( )\n    foreach _cudawiz_dir ( $path:q )\n        if ( $_cudawiz_dir:q != $_cudawiz_bin:q && $_cudawiz_dir:q != $_cudawiz_old:q ) then\n            set _cudawiz_after = ( $_cudawiz_after:q $_cudawiz_dir:q )\n        endif\n        if ( $_cudawiz_dir:q == $_cudawiz_theirs:q && $#_cudawiz_before == 0 ) then\n            set _cudawiz_before = ( $_cudawiz_after:q )\n            set _cudawiz_after = ( )\n        endif\n    end\n    set path = ( $_cudawiz_before:q $_cudawiz_bin:q $_cudawiz_after:q )\n    setenv CUDAWIZ_SETUP @BOX@/home/.config/cudawiz\n\n    if ( $_cudawiz_theirs:q == none ) then\n        setenv CUDA_HOME @BOX@/root/usr/local/cuda-13.0\n        setenv CUDA_PATH @BOX@/root/usr/local/cuda-13.0\n        setenv CUDA_ROOT @BOX@/root/usr/local/cuda-13.0\n        setenv CUDAARCHS 86-real\n        setenv CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include\n        setenv PYTORCH_NVCC nvcc\n        setenv TORCH_CUDA_ARCH_LIST 8.6\n    else\n        if ( $?CUDA_HOME ) then\n            if ( $CUDA_HOME:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_HOME\n        endif\n        if ( $?CUDA_PATH ) then\n            if ( $CUDA_PATH:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_PATH\n        endif\n        if ( $?CUDA_ROOT ) then\n            if ( $CUDA_ROOT:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_ROOT\n        endif\n        if ( $?CUDAARCHS ) then\n            if ( $CUDAARCHS:q == 86-real ) unsetenv CUDAARCHS\n        endif\n        if ( $?CUDA_INC_PATH ) then\n            if ( $CUDA_INC_PATH:q == @BOX@/root/usr/local/cuda-13.0/include ) unsetenv CUDA_INC_PATH\n        endif\n        if ( $?PYTORCH_NVCC ) then\n            if ( $PYTORCH_NVCC:q == nvcc ) unsetenv PYTORCH_NVCC\n        endif\n        if ( $?TORCH_CUDA_ARCH_LIST ) then\n            if ( $TORCH_CUDA_ARCH_LIST:q == 8.6 ) unsetenv TORCH_CUDA_ARCH_LIST\n        endif\n    endif\nendif\n\nif ( $?prompt && ! ( -x $_cudawiz_nvcc:q && -x $_cudawiz_cxx:q ) ) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair'\nunset _cudawiz_*\n",
       "after": "# CUDA 13.0 for csh and tcsh. Written by cudawiz. To change it, run cudawiz again.\nset _cudawiz_nvcc = @BOX@/root/usr/local/cuda-13.0/bin/nvcc\nset _cudawiz_cxx = @BOX@/root/usr/bin/g++\nif ( -x $_cudawiz_nvcc:q ) then\n    # An active environment that has its own nvcc wins.\n    set _cudawiz_active = ( )\n    if ( $?CONDA_PREFIX ) then\n        set _cudawiz_active = ( $CONDA_PREFIX:q )\n    endif\n    if ( $?VIRTUAL_ENV ) then\n        set _cudawiz_active = ( $_cudawiz_active:q $VIRTUAL_ENV:q )\n    endif\n    set _cudawiz_theirs = none\n    foreach _cudawiz_dir ( $_cudawiz_active:q )\n        if ( -x $_cudawiz_dir:q/bin/nvcc ) then\n            if ( `find -L $_cudawiz_dir:q/bin/nvcc -samefile $_cudawiz_nvcc:q | wc -c` == 0 ) then\n                set _cudawiz_theirs = $_cudawiz_dir:q/bin\n            endif\n        endif\n    end\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    set _cudawiz_bin = @BOX@/home/.config/cudawiz/bin\n    set _cudawiz_old = $_cudawiz_bin:q\n    if ( $?CUDAWIZ_SETUP ) then\n        set _cudawiz_old = $CUDAWIZ_SETUP:q/bin\n    endif\n    set _cudawiz_before = ( )\n    set _cudawiz_after = ( )\n    foreach _cudawiz_dir ( $path:q )\n        if ( $_cudawiz_dir:q != $_cudawiz_bin:q && $_cudawiz_dir:q != $_cudawiz_old:q ) then\n            set _cudawiz_after = ( $_cudawiz_after:q $_cudawiz_dir:q )\n        endif\n        if ( $_cudawiz_dir:q == $_cudawiz_theirs:q && $#_cudawiz_before == 0 ) then\n            set _cudawiz_before = ( $_cudawiz_after:q )\n            set _cudawiz_after = ( )\n        endif\n    end\n    set path = ( $_cudawiz_before:q $_cudawiz_bin:q $_cudawiz_after:q )\n    setenv CUDAWIZ_SETUP @BOX@/home/.config/cudawiz\n\n    if ( $_cudawiz_theirs:q == none ) then\n        setenv CUDA_HOME @BOX@/root/usr/local/cuda-13.0\n        setenv CUDA_PATH @BOX@/root/usr/local/cuda-13.0\n        setenv CUDA_ROOT @BOX@/root/usr/local/cuda-13.0\n        setenv CUDAARCHS '86-real;90-real'\n        setenv CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include\n        setenv PYTORCH_NVCC nvcc\n        setenv TORCH_CUDA_ARCH_LIST '8.6;9.0'\n    else\n        if ( $?CUDA_HOME ) then\n            if ( $CUDA_HOME:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_HOME\n        endif\n        if ( $?CUDA_PATH ) then\n            if ( $CUDA_PATH:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_PATH\n        endif\n        if ( $?CUDA_ROOT ) then\n            if ( $CUDA_ROOT:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_ROOT\n        endif\n        if ( $?CUDAARCHS ) then\n            if ( $CUDAARCHS:q == '86-real;90-real' ) unsetenv CUDAARCHS\n        endif\n        if ( $?CUDA_INC_PATH ) then\n            if ( $CUDA_INC_PATH:q == @BOX@/root/usr/local/cuda-13.0/include ) unsetenv CUDA_INC_PATH\n        endif\n        if ( $?PYTORCH_NVCC ) then\n            if ( $PYTORCH_NVCC:q == nvcc ) unsetenv PYTORCH_NVCC\n        endif\n        if ( $?TORCH_CUDA_ARCH_LIST ) then\n            if ( $TORCH_CUDA_ARCH_LIST:q == '8.6;9.0' ) unsetenv TORCH_CUDA_ARCH_LIST\n        endif\n    endif\nendif\n\nif ( $?prompt && ! ( -x $_cudawiz_nvcc:q && -x $_cudawiz_cxx:q ) ) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair'\nunset _cudawiz_*\n",
       "mode_before": 420,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setup.yaml",
       "purpose": "your answers",
       "language": "yaml",
       "before": "# The answers that this set-up was made from. Written by cudawiz, which offers them again next time.\nformat: 1\npython: \"@BOX@/root/usr/bin/python3\"\ncxx: \"@BOX@/root/usr/bin/g++\"\ncuda: \"@BOX@/root/usr/local/cuda-13.0\"\narchs:\n  - sm_86\noverlay: []\nemit: []\n# Your own additions to PyCUDA's site config. The switches are CUDA_TRACE and CUDA_ENABLE_GL.\nswitches: []\ncxxflags:\n  - \"-O3\"\nldflags: []\n",
       "after": "# The answers that this set-up was made from. Written by cudawiz, which offers them again next time.\nformat: 1\npython: \"@BOX@/root/usr/bin/python3\"\ncxx: \"@BOX@/root/usr/bin/g++\"\ncuda: \"@BOX@/root/usr/local/cuda-13.0\"\narchs:\n  - sm_86\n  - sm_90\noverlay: []\nemit:\n  - cmake\n  - make\n  - cabal\n  - module\n# Your own additions to PyCUDA's site config. The switches are CUDA_TRACE and CUDA_ENABLE_GL.\nswitches: []\ncxxflags:\n  - \"-O3\"\nldflags: []\n",
       "mode_before": 420,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/toolchain.cmake",
       "purpose": "for cmake --toolchain",
       "language": "sh",
       "before": null,
       "after": "# CUDA 13.0 for CMake. Written by cudawiz. To change it, run cudawiz again.\n# Use: cmake -DCMAKE_TOOLCHAIN_FILE=<this file>. The exports need not be loaded.\n\n# The launcher brings the host compiler, and any cure that the toolkit needs.\nset(CMAKE_CUDA_COMPILER \"@BOX@/home/.config/cudawiz/bin/nvcc\" CACHE FILEPATH \"CUDA compiler\")\nset(CUDAToolkit_ROOT \"@BOX@/root/usr/local/cuda-13.0\" CACHE PATH \"CUDA toolkit\")\nset(_cudawiz_archs 86-real 90-real)\nset(CMAKE_CUDA_ARCHITECTURES \"${_cudawiz_archs}\" CACHE STRING \"CUDA architectures\")\nunset(_cudawiz_archs)\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/cuda.mk",
       "purpose": "to include in a Makefile",
       "language": "sh",
       "before": null,
       "after": "# CUDA 13.0 for make. Written by cudawiz. To change it, run cudawiz again.\n# Include it in a Makefile; the exports need not be loaded. Values are quoted for use in recipes.\n\n# The launcher brings the host compiler and the architectures.\nNVCC := @BOX@/home/.config/cudawiz/bin/nvcc\nCUDA_CXX := @BOX@/root/usr/bin/g++\nCUDA_ARCH_FLAGS := -gencode=arch=compute_86,code=sm_86 -gencode=arch=compute_90,code=sm_90\n\n# For C and C++ that calls CUDA. Link the runtime with -lcudart and the driver with -lcuda.\nCUDA_CPPFLAGS := -isystem @BOX@/root/usr/local/cuda-13.0/include\nCUDA_LDFLAGS := -L@BOX@/root/usr/local/cuda-13.0/lib64 -Xlinker -rpath -Xlinker @BOX@/root/usr/local/cuda-13.0/lib64 -L@BOX@/root/usr/local/cuda-13.0/lib64/stubs\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/cabal.project.local",
       "purpose": "for a cabal project",
       "language": null,
       "before": null,
       "after": "-- CUDA 13.0 for cabal. Written by cudawiz. To change it, run cudawiz again.\n-- Copy it beside your cabal.project. The cuda package also reads CUDA_PATH, which must be the\n-- folder that holds include/cuda.h: \"@BOX@/root/usr/local/cuda-13.0\"\npackage *\n  extra-include-dirs: \"@BOX@/root/usr/local/cuda-13.0/include\"\n  extra-lib-dirs: \"@BOX@/root/usr/local/cuda-13.0/lib64\"\n  extra-lib-dirs: \"@BOX@/root/usr/local/cuda-13.0/lib64/stubs\"\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.local/share/cudawiz/modules/cudawiz/default",
       "purpose": "for module load",
       "language": "sh",
       "before": null,
       "after": "#%Module1.0\n# Written by cudawiz. To change it, run cudawiz again.\n# Use: \"module use\" the folder above this one, then \"module load cudawiz/default\".\nmodule-whatis \"CUDA 13.0, with a compiler and architectures that were tested with it\"\nconflict cudawiz\n\nprepend-path PATH \"@BOX@/home/.config/cudawiz/bin\"\nsetenv CUDAWIZ_SETUP \"@BOX@/home/.config/cudawiz\"\nsetenv CUDA_HOME \"@BOX@/root/usr/local/cuda-13.0\"\nsetenv CUDA_PATH \"@BOX@/root/usr/local/cuda-13.0\"\nsetenv CUDA_ROOT \"@BOX@/root/usr/local/cuda-13.0\"\nsetenv CUDAARCHS \"86-real;90-real\"\nsetenv CUDA_INC_PATH \"@BOX@/root/usr/local/cuda-13.0/include\"\nsetenv PYTORCH_NVCC \"nvcc\"\nsetenv TORCH_CUDA_ARCH_LIST \"8.6;9.0\"\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      }
     ],
     "dirs": [
      "@BOX@/home/.local/share",
      "@BOX@/home/.local/share/cudawiz",
      "@BOX@/home/.local/share/cudawiz/modules",
      "@BOX@/home/.local/share/cudawiz/modules/cudawiz"
     ]
    }
".local/state/cudawiz/undo/000003.json":
  "mode": "600"
  "text": |-
    {
     "format": 1,
     "number": 3,
     "label": "setup",
     "setup": "old",
     "time": "2027-01-04 16:35",
     "changes": [
      {
       "path": "@BOX@/home/.config/cudawiz/setups/old/siteconf.py",
       "purpose": "PyCUDA's build settings",
       "language": "python",
       "before": null,
       "after": "# PyCUDA's build settings for CUDA 12.4. Written by cudawiz. To change them, run cudawiz again.\n# To build from a source tree, copy this file beside its setup.py.\nCUDA_ROOT = '@BOX@/root/usr/local/cuda-12.4'\nCUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-12.4/include']\nCUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-12.4/lib64/stubs']\nCUDA_ENABLE_CURAND = True\nCURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-12.4/lib64']\nUSE_SHIPPED_BOOST = True\nCUDA_TRACE = False\nCUDA_ENABLE_GL = False\nCUDA_PRETEND_VERSION = None\nCUDADRV_LIBNAME = ['cuda']\nCURAND_LIBNAME = ['curand']\nCXXFLAGS = ['-O3']\nLDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-12.4/lib64']\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/old/bin/nvcc",
       "purpose": "nvcc with your choices",
       "language": "sh",
       "before": null,
       "after": "#!/bin/sh\n# cudawiz nvcc launcher: runs CUDA 12.4 with the chosen compiler and architectures.\n# Written by cudawiz. To change it, run cudawiz again.\nnvcc=@BOX@/root/usr/local/cuda-12.4/bin/nvcc\nccbin=@BOX@/root/usr/bin/g++-11\n\n# An active environment that has its own nvcc wins.\nfor active in \"${VIRTUAL_ENV-}\" \"${CONDA_PREFIX-}\"; do\n    theirs=$active/bin/nvcc\n    if [ -n \"$active\" ] && [ -x \"$theirs\" ] && ! [ \"$theirs\" -ef \"$nvcc\" ] &&\n        ! [ \"$theirs\" -ef \"$0\" ]; then\n        exec \"$theirs\" \"$@\"\n    fi\ndone\n\n# The caller's own choices stand, and some outputs hold only one architecture.\narchs=yes\nfor word; do\n    case ${word%%=*} in\n    -ccbin | --compiler-bindir) ccbin= ;;\n    -arch | --gpu-architecture | -code | --gpu-code | -gencode | --generate-code) archs= ;;\n    -cubin | --cubin | -ptx | --ptx | -E | --preprocess) archs= ;;\n    -optix-ir | --optix-ir | -ltoir | --ltoir) archs= ;;\n    esac\ndone\ncase \" ${NVCC_PREPEND_FLAGS-} ${NVCC_APPEND_FLAGS-}\" in\n*\" -arch\"[\\ =]* | *\" --gpu-architecture\"* | *\" -gencode\"* | *\" --generate-code\"*) archs= ;;\nesac\n\nfor needed in \"$nvcc\" ${ccbin:+\"$ccbin\"}; do\n    if [ ! -x \"$needed\" ]; then\n        printf 'nvcc: %s is gone. Run: %s\\n' \"$needed\" 'cudawiz repair --use old' >&2\n        exit 127\n    fi\ndone\n\n[ -z \"$archs\" ] || set -- -gencode=arch=compute_86,code=sm_86 \"$@\"\n[ -z \"$ccbin\" ] || set -- -ccbin \"$ccbin\" \"$@\"\nexec \"$nvcc\" -Wno-deprecated-gpu-targets -Xlinker=-rpath,@BOX@/root/usr/local/cuda-12.4/lib64 \"$@\"\n",
       "mode_before": 0,
       "mode_after": 493,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/old/env.sh",
       "purpose": "exports for sh, bash, zsh",
       "language": "sh",
       "before": null,
       "after": "# CUDA 12.4 for sh, bash and zsh. Written by cudawiz. To change it, run cudawiz again.\nif [ -x @BOX@/root/usr/local/cuda-12.4/bin/nvcc ]; then\n    # An active environment that has its own nvcc wins.\n    _cudawiz_theirs=\n    for _cudawiz_dir in \"${CONDA_PREFIX-}\" \"${VIRTUAL_ENV-}\"; do\n        if [ -n \"$_cudawiz_dir\" ] && [ -x \"$_cudawiz_dir/bin/nvcc\" ] &&\n            ! [ \"$_cudawiz_dir/bin/nvcc\" -ef @BOX@/root/usr/local/cuda-12.4/bin/nvcc ]; then\n            _cudawiz_theirs=$_cudawiz_dir/bin\n        fi\n    done\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    _cudawiz_path=:${PATH:+$PATH:}\n    for _cudawiz_dir in \"${CUDAWIZ_SETUP-}\" @BOX@/home/.config/cudawiz/setups/old; do\n        while [ -n \"$_cudawiz_dir\" ] &&\n            [ \"${_cudawiz_path%\":$_cudawiz_dir/bin:\"*}\" != \"$_cudawiz_path\" ]; do\n            _cudawiz_path=${_cudawiz_path%%\":$_cudawiz_dir/bin:\"*}:${_cudawiz_path#*\":$_cudawiz_dir/bin:\"}\n        done\n    done\n    export CUDAWIZ_SETUP=@BOX@/home/.config/cudawiz/setups/old\n    case ${_cudawiz_theirs:+$_cudawiz_path} in\n    *\":$_cudawiz_theirs:\"*)\n        _cudawiz_path=${_cudawiz_path%%\":$_cudawiz_theirs:\"*}:$_cudawiz_theirs:$CUDAWIZ_SETUP/bin:${_cudawiz_path#*\":$_cudawiz_theirs:\"} ;;\n    *) _cudawiz_path=:$CUDAWIZ_SETUP/bin$_cudawiz_path ;;\n    esac\n    _cudawiz_path=${_cudawiz_path#:}\n    export PATH=\"${_cudawiz_path%:}\"\n\n    if [ -z \"$_cudawiz_theirs\" ]; then\n        export CUDA_HOME=@BOX@/root/usr/local/cuda-12.4\n        export CUDA_PATH=@BOX@/root/usr/local/cuda-12.4\n        export CUDA_ROOT=@BOX@/root/usr/local/cuda-12.4\n        export CUDAARCHS=86-real\n        export CUDA_INC_PATH=@BOX@/root/usr/local/cuda-12.4/include\n        export PYTORCH_NVCC=nvcc\n        export TORCH_CUDA_ARCH_LIST=8.6\n    else\n        [ \"${CUDA_HOME-}\" != @BOX@/root/usr/local/cuda-12.4 ] || unset CUDA_HOME\n        [ \"${CUDA_PATH-}\" != @BOX@/root/usr/local/cuda-12.4 ] || unset CUDA_PATH\n        [ \"${CUDA_ROOT-}\" != @BOX@/root/usr/local/cuda-12.4 ] || unset CUDA_ROOT\n        [ \"${CUDAARCHS-}\" != 86-real ] || unset CUDAARCHS\n        [ \"${CUDA_INC_PATH-}\" != @BOX@/root/usr/local/cuda-12.4/include ] || unset CUDA_INC_PATH\n        [ \"${PYTORCH_NVCC-}\" != nvcc ] || unset PYTORCH_NVCC\n        [ \"${TORCH_CUDA_ARCH_LIST-}\" != 8.6 ] || unset TORCH_CUDA_ARCH_LIST\n    fi\n    unset _cudawiz_theirs _cudawiz_dir _cudawiz_path\nfi\n\nif [ ! -x @BOX@/root/usr/local/cuda-12.4/bin/nvcc ] || [ ! -x @BOX@/root/usr/bin/g++-11 ]; then\n    case $- in *i*) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use old' >&2 ;; esac\nfi\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/old/env.fish",
       "purpose": "exports for fish",
       "language": "sh",
       "before": null,
       "after": "# CUDA 12.4 for fish. Written by cudawiz. To change it, run cudawiz again.\nif test -x @BOX@/root/usr/local/cuda-12.4/bin/nvcc\n    # An active environment that has its own nvcc wins.\n    set -l theirs\n    for dir in \"$CONDA_PREFIX\" \"$VIRTUAL_ENV\"\n        if test -n \"$dir\"; and test -x \"$dir/bin/nvcc\"\n            and not command test \"$dir/bin/nvcc\" -ef @BOX@/root/usr/local/cuda-12.4/bin/nvcc\n            set theirs \"$dir/bin\"\n        end\n    end\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    set -l before\n    set -l after\n    for dir in $PATH\n        contains -- $dir @BOX@/home/.config/cudawiz/setups/old/bin $CUDAWIZ_SETUP/bin; and continue\n        set -a after $dir\n        if contains -- $dir $theirs; and not set -q before[1]\n            set before $after\n            set after\n        end\n    end\n    set -gx PATH $before @BOX@/home/.config/cudawiz/setups/old/bin $after\n    set -gx CUDAWIZ_SETUP @BOX@/home/.config/cudawiz/setups/old\n\n    if test -z \"$theirs\"\n        set -gx CUDA_HOME @BOX@/root/usr/local/cuda-12.4\n        set -gx CUDA_PATH @BOX@/root/usr/local/cuda-12.4\n        set -gx CUDA_ROOT @BOX@/root/usr/local/cuda-12.4\n        set -gx CUDAARCHS 86-real\n        set -gx CUDA_INC_PATH @BOX@/root/usr/local/cuda-12.4/include\n        set -gx PYTORCH_NVCC nvcc\n        set -gx TORCH_CUDA_ARCH_LIST 8.6\n    else\n        test \"$CUDA_HOME\" != @BOX@/root/usr/local/cuda-12.4; or set -eg CUDA_HOME\n        test \"$CUDA_PATH\" != @BOX@/root/usr/local/cuda-12.4; or set -eg CUDA_PATH\n        test \"$CUDA_ROOT\" != @BOX@/root/usr/local/cuda-12.4; or set -eg CUDA_ROOT\n        test \"$CUDAARCHS\" != 86-real; or set -eg CUDAARCHS\n        test \"$CUDA_INC_PATH\" != @BOX@/root/usr/local/cuda-12.4/include; or set -eg CUDA_INC_PATH\n        test \"$PYTORCH_NVCC\" != nvcc; or set -eg PYTORCH_NVCC\n        test \"$TORCH_CUDA_ARCH_LIST\" != 8.6; or set -eg TORCH_CUDA_ARCH_LIST\n    end\nend\n\nif status is-interactive; and not test -x @BOX@/root/usr/local/cuda-12.4/bin/nvcc -a -x @BOX@/root/usr/bin/g++-11\n    echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use old' >&2\nend\ntrue\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/old/env.csh",
       "purpose": "exports for csh, tcsh",
       "language": "sh",
       "before": null,
       "after": "# CUDA 12.4 for csh and tcsh. Written by cudawiz. To change it, run cudawiz again.\nset _cudawiz_nvcc = @BOX@/root/usr/local/cuda-12.4/bin/nvcc\nset _cudawiz_cxx = @BOX@/root/usr/bin/g++-11\nif ( -x $_cudawiz_nvcc:q ) then\n    # An active environment that has its own nvcc wins.\n    set _cudawiz_active = ( )\n    if ( $?CONDA_PREFIX ) then\n        set _cudawiz_active = ( $CONDA_PREFIX:q )\n    endif\n    if ( $?VIRTUAL_ENV ) then\n        set _cudawiz_active = ( $_cudawiz_active:q $VIRTUAL_ENV:q )\n    endif\n    set _cudawiz_theirs = none\n    foreach _cudawiz_dir ( $_cudawiz_active:q )\n        if ( -x $_cudawiz_dir:q/bin/nvcc ) then\n            if ( `find -L $_cudawiz_dir:q/bin/nvcc -samefile $_cudawiz_nvcc:q | wc -c` == 0 ) then\n                set _cudawiz_theirs = $_cudawiz_dir:q/bin\n            endif\n        endif\n    end\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    set _cudawiz_bin = @BOX@/home/.config/cudawiz/setups/old/bin\n    set _cudawiz_old = $_cudawiz_bin:q\n    if ( $?CUDAWIZ_SETUP ) then\n        set _cudawiz_old = $CUDAWIZ_SETUP:q/bin\n    endif\n    set _cudawiz_before = ( )\n    set _cudawiz_after = ( )\n    foreach _cudawiz_dir ( $path:q )\n        if ( $_cudawiz_dir:q != $_cudawiz_bin:q && $_cudawiz_dir:q != $_cudawiz_old:q ) then\n            set _cudawiz_after = ( $_cudawiz_after:q $_cudawiz_dir:q )\n        endif\n        if ( $_cudawiz_dir:q == $_cudawiz_theirs:q && $#_cudawiz_before == 0 ) then\n            set _cudawiz_before = ( $_cudawiz_after:q )\n            set _cudawiz_after = ( )\n        endif\n    end\n    set path = ( $_cudawiz_before:q $_cudawiz_bin:q $_cudawiz_after:q )\n    setenv CUDAWIZ_SETUP @BOX@/home/.config/cudawiz/setups/old\n\n    if ( $_cudawiz_theirs:q == none ) then\n        setenv CUDA_HOME @BOX@/root/usr/local/cuda-12.4\n        setenv CUDA_PATH @BOX@/root/usr/local/cuda-12.4\n        setenv CUDA_ROOT @BOX@/root/usr/local/cuda-12.4\n        setenv CUDAARCHS 86-real\n        setenv CUDA_INC_PATH @BOX@/root/usr/local/cuda-12.4/include\n        setenv PYTORCH_NVCC nvcc\n        setenv TORCH_CUDA_ARCH_LIST 8.6\n    else\n        if ( $?CUDA_HOME ) then\n            if ( $CUDA_HOME:q == @BOX@/root/usr/local/cuda-12.4 ) unsetenv CUDA_HOME\n        endif\n        if ( $?CUDA_PATH ) then\n            if ( $CUDA_PATH:q == @BOX@/root/usr/local/cuda-12.4 ) unsetenv CUDA_PATH\n        endif\n        if ( $?CUDA_ROOT ) then\n            if ( $CUDA_ROOT:q == @BOX@/root/usr/local/cuda-12.4 ) unsetenv CUDA_ROOT\n        endif\n        if ( $?CUDAARCHS ) then\n            if ( $CUDAARCHS:q == 86-real ) unsetenv CUDAARCHS\n        endif\n        if ( $?CUDA_INC_PATH ) then\n            if ( $CUDA_INC_PATH:q == @BOX@/root/usr/local/cuda-12.4/include ) unsetenv CUDA_INC_PATH\n        endif\n        if ( $?PYTORCH_NVCC ) then\n            if ( $PYTORCH_NVCC:q == nvcc ) unsetenv PYTORCH_NVCC\n        endif\n        if ( $?TORCH_CUDA_ARCH_LIST ) then\n            if ( $TORCH_CUDA_ARCH_LIST:q == 8.6 ) unsetenv TORCH_CUDA_ARCH_LIST\n        endif\n    endif\nendif\n\nif ( $?prompt && ! ( -x $_cudawiz_nvcc:q && -x $_cudawiz_cxx:q ) ) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use old'\nunset _cudawiz_*\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/old/setup.yaml",
       "purpose": "your answers",
       "language": "yaml",
       "before": null,
       "after": "# The answers that this set-up was made from. Written by cudawiz, which offers them again next time.\nformat: 1\npython: null\ncxx: \"@BOX@/root/usr/bin/g++-11\"\ncuda: \"@BOX@/root/usr/local/cuda-12.4\"\narchs:\n  - sm_86\noverlay: []\nemit: []\n# Your own additions to PyCUDA's site config. The switches are CUDA_TRACE and CUDA_ENABLE_GL.\nswitches: []\ncxxflags:\n  - \"-O3\"\nldflags: []\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      }
     ],
     "dirs": [
      "@BOX@/home/.config/cudawiz/setups",
      "@BOX@/home/.config/cudawiz/setups/old",
      "@BOX@/home/.config/cudawiz/setups/old/bin"
     ]
    }
".local/state/cudawiz/undo/000004.json":
  "mode": "600"
  "text": |-
    {
     "format": 1,
     "number": 4,
     "label": "setup",
     "setup": "course",
     "time": "2027-01-04 16:36",
     "changes": [
      {
       "path": "@BOX@/home/.config/cudawiz/setups/course/siteconf.py",
       "purpose": "PyCUDA's build settings",
       "language": "python",
       "before": null,
       "after": "# PyCUDA's build settings for CUDA 13.0. Written by cudawiz. To change them, run cudawiz again.\n# To build from a source tree, copy this file beside its setup.py.\nCUDA_ROOT = '@BOX@/root/usr/local/cuda-13.0'\nCUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-13.0/include']\nCUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64/stubs']\nCUDA_ENABLE_CURAND = True\nCURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64']\nUSE_SHIPPED_BOOST = True\nCUDA_TRACE = False\nCUDA_ENABLE_GL = False\nCUDA_PRETEND_VERSION = None\nCUDADRV_LIBNAME = ['cuda']\nCURAND_LIBNAME = ['curand']\nCXXFLAGS = ['-O3']\nLDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-13.0/lib64']\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/course/bin/nvcc",
       "purpose": "nvcc with your choices",
       "language": "sh",
       "before": null,
       "after": "#!/bin/sh\n# cudawiz nvcc launcher: runs CUDA 13.0 with the chosen compiler and architectures.\n# Written by cudawiz. To change it, run cudawiz again.\nnvcc=@BOX@/root/usr/local/cuda-13.0/bin/nvcc\nccbin=@BOX@/root/usr/bin/g++\n\n# An active environment that has its own nvcc wins.\nfor active in \"${VIRTUAL_ENV-}\" \"${CONDA_PREFIX-}\"; do\n    theirs=$active/bin/nvcc\n    if [ -n \"$active\" ] && [ -x \"$theirs\" ] && ! [ \"$theirs\" -ef \"$nvcc\" ] &&\n        ! [ \"$theirs\" -ef \"$0\" ]; then\n        exec \"$theirs\" \"$@\"\n    fi\ndone\n\n# The caller's own choices stand, and some outputs hold only one architecture.\narchs=yes\nfor word; do\n    case ${word%%=*} in\n    -ccbin | --compiler-bindir) ccbin= ;;\n    -arch | --gpu-architecture | -code | --gpu-code | -gencode | --generate-code) archs= ;;\n    -cubin | --cubin | -ptx | --ptx | -E | --preprocess) archs= ;;\n    -optix-ir | --optix-ir | -ltoir | --ltoir) archs= ;;\n    esac\ndone\ncase \" ${NVCC_PREPEND_FLAGS-} ${NVCC_APPEND_FLAGS-}\" in\n*\" -arch\"[\\ =]* | *\" --gpu-architecture\"* | *\" -gencode\"* | *\" --generate-code\"*) archs= ;;\nesac\n\nfor needed in \"$nvcc\" ${ccbin:+\"$ccbin\"}; do\n    if [ ! -x \"$needed\" ]; then\n        printf 'nvcc: %s is gone. Run: %s\\n' \"$needed\" 'cudawiz repair --use course' >&2\n        exit 127\n    fi\ndone\n\n[ -z \"$archs\" ] || set -- -gencode=arch=compute_86,code=sm_86 \"$@\"\n[ -z \"$ccbin\" ] || set -- -ccbin \"$ccbin\" \"$@\"\n# A header that PyCUDA's kernels still include, and that this toolkit no longer has.\nexport CPATH=\"${CPATH:+$CPATH:}\"@BOX@/home/.config/cudawiz/setups/course/compat\nexec \"$nvcc\" -Wno-deprecated-gpu-targets -Xlinker=-rpath,@BOX@/root/usr/local/cuda-13.0/lib64 \"$@\"\n",
       "mode_before": 0,
       "mode_after": 493,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/course/env.sh",
       "purpose": "exports for sh, bash, zsh",
       "language": "sh",
       "before": null,
       "after": "# CUDA 13.0 for sh, bash and zsh. Written by cudawiz. To change it, run cudawiz again.\nif [ -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then\n    # An active environment that has its own nvcc wins.\n    _cudawiz_theirs=\n    for _cudawiz_dir in \"${CONDA_PREFIX-}\" \"${VIRTUAL_ENV-}\"; do\n        if [ -n \"$_cudawiz_dir\" ] && [ -x \"$_cudawiz_dir/bin/nvcc\" ] &&\n            ! [ \"$_cudawiz_dir/bin/nvcc\" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc ]; then\n            _cudawiz_theirs=$_cudawiz_dir/bin\n        fi\n    done\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    _cudawiz_path=:${PATH:+$PATH:}\n    for _cudawiz_dir in \"${CUDAWIZ_SETUP-}\" @BOX@/home/.config/cudawiz/setups/course; do\n        while [ -n \"$_cudawiz_dir\" ] &&\n            [ \"${_cudawiz_path%\":$_cudawiz_dir/bin:\"*}\" != \"$_cudawiz_path\" ]; do\n            _cudawiz_path=${_cudawiz_path%%\":$_cudawiz_dir/bin:\"*}:${_cudawiz_path#*\":$_cudawiz_dir/bin:\"}\n        done\n    done\n    export CUDAWIZ_SETUP=@BOX@/home/.config/cudawiz/setups/course\n    case ${_cudawiz_theirs:+$_cudawiz_path} in\n    *\":$_cudawiz_theirs:\"*)\n        _cudawiz_path=${_cudawiz_path%%\":$_cudawiz_theirs:\"*}:$_cudawiz_theirs:$CUDAWIZ_SETUP/bin:${_cudawiz_path#*\":$_cudawiz_theirs:\"} ;;\n    *) _cudawiz_path=:$CUDAWIZ_SETUP/bin$_cudawiz_path ;;\n    esac\n    _cudawiz_path=${_cudawiz_path#:}\n    export PATH=\"${_cudawiz_path%:}\"\n\n    if [ -z \"$_cudawiz_theirs\" ]; then\n        export CUDA_HOME=@BOX@/root/usr/local/cuda-13.0\n        export CUDA_PATH=@BOX@/root/usr/local/cuda-13.0\n        export CUDA_ROOT=@BOX@/root/usr/local/cuda-13.0\n        export CUDAARCHS=86-real\n        export CUDA_INC_PATH=@BOX@/root/usr/local/cuda-13.0/include\n        export PYTORCH_NVCC=nvcc\n        export TORCH_CUDA_ARCH_LIST=8.6\n    else\n        [ \"${CUDA_HOME-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_HOME\n        [ \"${CUDA_PATH-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_PATH\n        [ \"${CUDA_ROOT-}\" != @BOX@/root/usr/local/cuda-13.0 ] || unset CUDA_ROOT\n        [ \"${CUDAARCHS-}\" != 86-real ] || unset CUDAARCHS\n        [ \"${CUDA_INC_PATH-}\" != @BOX@/root/usr/local/cuda-13.0/include ] || unset CUDA_INC_PATH\n        [ \"${PYTORCH_NVCC-}\" != nvcc ] || unset PYTORCH_NVCC\n        [ \"${TORCH_CUDA_ARCH_LIST-}\" != 8.6 ] || unset TORCH_CUDA_ARCH_LIST\n    fi\n    unset _cudawiz_theirs _cudawiz_dir _cudawiz_path\nfi\n\nif [ ! -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc ] || [ ! -x @BOX@/root/usr/bin/g++ ]; then\n    case $- in *i*) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use course' >&2 ;; esac\nfi\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/course/env.fish",
       "purpose": "exports for fish",
       "language": "sh",
       "before": null,
       "after": "# CUDA 13.0 for fish. Written by cudawiz. To change it, run cudawiz again.\nif test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc\n    # An active environment that has its own nvcc wins.\n    set -l theirs\n    for dir in \"$CONDA_PREFIX\" \"$VIRTUAL_ENV\"\n        if test -n \"$dir\"; and test -x \"$dir/bin/nvcc\"\n            and not command test \"$dir/bin/nvcc\" -ef @BOX@/root/usr/local/cuda-13.0/bin/nvcc\n            set theirs \"$dir/bin\"\n        end\n    end\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    set -l before\n    set -l after\n    for dir in $PATH\n        contains -- $dir @BOX@/home/.config/cudawiz/setups/course/bin $CUDAWIZ_SETUP/bin; and continue\n        set -a after $dir\n        if contains -- $dir $theirs; and not set -q before[1]\n            set before $after\n            set after\n        end\n    end\n    set -gx PATH $before @BOX@/home/.config/cudawiz/setups/course/bin $after\n    set -gx CUDAWIZ_SETUP @BOX@/home/.config/cudawiz/setups/course\n\n    if test -z \"$theirs\"\n        set -gx CUDA_HOME @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDA_PATH @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDA_ROOT @BOX@/root/usr/local/cuda-13.0\n        set -gx CUDAARCHS 86-real\n        set -gx CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include\n        set -gx PYTORCH_NVCC nvcc\n        set -gx TORCH_CUDA_ARCH_LIST 8.6\n    else\n        test \"$CUDA_HOME\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_HOME\n        test \"$CUDA_PATH\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_PATH\n        test \"$CUDA_ROOT\" != @BOX@/root/usr/local/cuda-13.0; or set -eg CUDA_ROOT\n        test \"$CUDAARCHS\" != 86-real; or set -eg CUDAARCHS\n        test \"$CUDA_INC_PATH\" != @BOX@/root/usr/local/cuda-13.0/include; or set -eg CUDA_INC_PATH\n        test \"$PYTORCH_NVCC\" != nvcc; or set -eg PYTORCH_NVCC\n        test \"$TORCH_CUDA_ARCH_LIST\" != 8.6; or set -eg TORCH_CUDA_ARCH_LIST\n    end\nend\n\nif status is-interactive; and not test -x @BOX@/root/usr/local/cuda-13.0/bin/nvcc -a -x @BOX@/root/usr/bin/g++\n    echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use course' >&2\nend\ntrue\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/course/env.csh",
       "purpose": "exports for csh, tcsh",
       "language": "sh",
       "before": null,
       "after": "# CUDA 13.0 for csh and tcsh. Written by cudawiz. To change it, run cudawiz again.\nset _cudawiz_nvcc = @BOX@/root/usr/local/cuda-13.0/bin/nvcc\nset _cudawiz_cxx = @BOX@/root/usr/bin/g++\nif ( -x $_cudawiz_nvcc:q ) then\n    # An active environment that has its own nvcc wins.\n    set _cudawiz_active = ( )\n    if ( $?CONDA_PREFIX ) then\n        set _cudawiz_active = ( $CONDA_PREFIX:q )\n    endif\n    if ( $?VIRTUAL_ENV ) then\n        set _cudawiz_active = ( $_cudawiz_active:q $VIRTUAL_ENV:q )\n    endif\n    set _cudawiz_theirs = none\n    foreach _cudawiz_dir ( $_cudawiz_active:q )\n        if ( -x $_cudawiz_dir:q/bin/nvcc ) then\n            if ( `find -L $_cudawiz_dir:q/bin/nvcc -samefile $_cudawiz_nvcc:q | wc -c` == 0 ) then\n                set _cudawiz_theirs = $_cudawiz_dir:q/bin\n            endif\n        endif\n    end\n\n    # The nvcc launcher goes on PATH once, in place of any other set-up's.\n    set _cudawiz_bin = @BOX@/home/.config/cudawiz/setups/course/bin\n    set _cudawiz_old = $_cudawiz_bin:q\n    if ( $?CUDAWIZ_SETUP ) then\n        set _cudawiz_old = $CUDAWIZ_SETUP:q/bin\n    endif\n    set _cudawiz_before = ( )\n    set _cudawiz_after = ( )\n    foreach _cudawiz_dir ( $path:q )\n        if ( $_cudawiz_dir:q != $_cudawiz_bin:q && $_cudawiz_dir:q != $_cudawiz_old:q ) then\n            set _cudawiz_after = ( $_cudawiz_after:q $_cudawiz_dir:q )\n        endif\n        if ( $_cudawiz_dir:q == $_cudawiz_theirs:q && $#_cudawiz_before == 0 ) then\n            set _cudawiz_before = ( $_cudawiz_after:q )\n            set _cudawiz_after = ( )\n        endif\n    end\n    set path = ( $_cudawiz_before:q $_cudawiz_bin:q $_cudawiz_after:q )\n    setenv CUDAWIZ_SETUP @BOX@/home/.config/cudawiz/setups/course\n\n    if ( $_cudawiz_theirs:q == none ) then\n        setenv CUDA_HOME @BOX@/root/usr/local/cuda-13.0\n        setenv CUDA_PATH @BOX@/root/usr/local/cuda-13.0\n        setenv CUDA_ROOT @BOX@/root/usr/local/cuda-13.0\n        setenv CUDAARCHS 86-real\n        setenv CUDA_INC_PATH @BOX@/root/usr/local/cuda-13.0/include\n        setenv PYTORCH_NVCC nvcc\n        setenv TORCH_CUDA_ARCH_LIST 8.6\n    else\n        if ( $?CUDA_HOME ) then\n            if ( $CUDA_HOME:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_HOME\n        endif\n        if ( $?CUDA_PATH ) then\n            if ( $CUDA_PATH:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_PATH\n        endif\n        if ( $?CUDA_ROOT ) then\n            if ( $CUDA_ROOT:q == @BOX@/root/usr/local/cuda-13.0 ) unsetenv CUDA_ROOT\n        endif\n        if ( $?CUDAARCHS ) then\n            if ( $CUDAARCHS:q == 86-real ) unsetenv CUDAARCHS\n        endif\n        if ( $?CUDA_INC_PATH ) then\n            if ( $CUDA_INC_PATH:q == @BOX@/root/usr/local/cuda-13.0/include ) unsetenv CUDA_INC_PATH\n        endif\n        if ( $?PYTORCH_NVCC ) then\n            if ( $PYTORCH_NVCC:q == nvcc ) unsetenv PYTORCH_NVCC\n        endif\n        if ( $?TORCH_CUDA_ARCH_LIST ) then\n            if ( $TORCH_CUDA_ARCH_LIST:q == 8.6 ) unsetenv TORCH_CUDA_ARCH_LIST\n        endif\n    endif\nendif\n\nif ( $?prompt && ! ( -x $_cudawiz_nvcc:q && -x $_cudawiz_cxx:q ) ) echo 'cudawiz: your CUDA toolkit or its compiler is gone. Run: cudawiz repair --use course'\nunset _cudawiz_*\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/course/compat/surface_functions.h",
       "purpose": "a header PyCUDA needs",
       "language": "c",
       "before": null,
       "after": "/* Written by cudawiz. PyCUDA's pycuda-helpers.hpp includes this header, which CUDA 13 removed.\n * Nothing that it declared is needed. */\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.config/cudawiz/setups/course/setup.yaml",
       "purpose": "your answers",
       "language": "yaml",
       "before": null,
       "after": "# The answers that this set-up was made from. Written by cudawiz, which offers them again next time.\nformat: 1\npython: \"@BOX@/home/.local/share/cudawiz/envs/course-python-3.11/bin/python\"\ncxx: \"@BOX@/root/usr/bin/g++\"\ncuda: \"@BOX@/root/usr/local/cuda-13.0\"\narchs:\n  - sm_86\noverlay: []\nemit: []\n# Your own additions to PyCUDA's site config. The switches are CUDA_TRACE and CUDA_ENABLE_GL.\nswitches: []\ncxxflags:\n  - \"-O3\"\nldflags: []\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.aksetup-defaults.py",
       "purpose": "tells pip where CUDA is",
       "language": "python",
       "before": "# For all my builds\nCXXFLAGS = ['-O3']\n# >>> cudawiz >>>\n# For \"pip install pycuda\", while this set-up's nvcc is the one in use. Written by cudawiz.\ndef _cudawiz_in_use(setup: str, nvcc: str) -> bool:\n    from os import environ\n    from os.path import exists, realpath\n    from shutil import which\n\n    for active in (environ.get('VIRTUAL_ENV'), environ.get('CONDA_PREFIX')):\n        if active and exists(active + '/bin/nvcc'):\n            loaded = environ.get('CUDAWIZ_SETUP') == setup\n            return loaded and realpath(active + '/bin/nvcc') == realpath(nvcc)\n    return realpath(which('nvcc') or '/') == realpath(setup + '/bin/nvcc')\n\n\nif _cudawiz_in_use('@BOX@/home/.config/cudawiz', '@BOX@/root/usr/local/cuda-13.0/bin/nvcc'):\n    CUDA_ROOT = '@BOX@/root/usr/local/cuda-13.0'\n    CUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-13.0/include']\n    CUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64/stubs']\n    CUDA_ENABLE_CURAND = True\n    CURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64']\n    USE_SHIPPED_BOOST = True\n    CUDA_TRACE = False\n    CUDA_ENABLE_GL = False\n    CUDA_PRETEND_VERSION = None\n    CUDADRV_LIBNAME = ['cuda']\n    CURAND_LIBNAME = ['curand']\n    CXXFLAGS = ['-O3']\n    LDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-13.0/lib64']\ndel _cudawiz_in_use\n# <<< cudawiz <<<\n",
       "after": "# For all my builds\nCXXFLAGS = ['-O3']\n# >>> cudawiz >>>\n# For \"pip install pycuda\", while this set-up's nvcc is the one in use. Written by cudawiz.\ndef _cudawiz_in_use(setup: str, nvcc: str) -> bool:\n    from os import environ\n    from os.path import exists, realpath\n    from shutil import which\n\n    for active in (environ.get('VIRTUAL_ENV'), environ.get('CONDA_PREFIX')):\n        if active and exists(active + '/bin/nvcc'):\n            loaded = environ.get('CUDAWIZ_SETUP') == setup\n            return loaded and realpath(active + '/bin/nvcc') == realpath(nvcc)\n    return realpath(which('nvcc') or '/') == realpath(setup + '/bin/nvcc')\n\n\nif _cudawiz_in_use('@BOX@/home/.config/cudawiz', '@BOX@/root/usr/local/cuda-13.0/bin/nvcc'):\n    CUDA_ROOT = '@BOX@/root/usr/local/cuda-13.0'\n    CUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-13.0/include']\n    CUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64/stubs']\n    CUDA_ENABLE_CURAND = True\n    CURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64']\n    USE_SHIPPED_BOOST = True\n    CUDA_TRACE = False\n    CUDA_ENABLE_GL = False\n    CUDA_PRETEND_VERSION = None\n    CUDADRV_LIBNAME = ['cuda']\n    CURAND_LIBNAME = ['curand']\n    CXXFLAGS = ['-O3']\n    LDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-13.0/lib64']\ndel _cudawiz_in_use\n# <<< cudawiz <<<\n# >>> cudawiz-course >>>\n# For \"pip install pycuda\", while this set-up's nvcc is the one in use. Written by cudawiz.\ndef _cudawiz_in_use(setup: str, nvcc: str) -> bool:\n    from os import environ\n    from os.path import exists, realpath\n    from shutil import which\n\n    for active in (environ.get('VIRTUAL_ENV'), environ.get('CONDA_PREFIX')):\n        if active and exists(active + '/bin/nvcc'):\n            loaded = environ.get('CUDAWIZ_SETUP') == setup\n            return loaded and realpath(active + '/bin/nvcc') == realpath(nvcc)\n    return realpath(which('nvcc') or '/') == realpath(setup + '/bin/nvcc')\n\n\nif _cudawiz_in_use('@BOX@/home/.config/cudawiz/setups/course', '@BOX@/root/usr/local/cuda-13.0/bin/nvcc'):\n    CUDA_ROOT = '@BOX@/root/usr/local/cuda-13.0'\n    CUDA_INC_DIR = ['@BOX@/root/usr/local/cuda-13.0/include']\n    CUDADRV_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64/stubs']\n    CUDA_ENABLE_CURAND = True\n    CURAND_LIB_DIR = ['@BOX@/root/usr/local/cuda-13.0/lib64']\n    USE_SHIPPED_BOOST = True\n    CUDA_TRACE = False\n    CUDA_ENABLE_GL = False\n    CUDA_PRETEND_VERSION = None\n    CUDADRV_LIBNAME = ['cuda']\n    CURAND_LIBNAME = ['curand']\n    CXXFLAGS = ['-O3']\n    LDFLAGS = ['-Wl,-rpath,@BOX@/root/usr/local/cuda-13.0/lib64']\ndel _cudawiz_in_use\n# <<< cudawiz-course <<<\n",
       "mode_before": 384,
       "mode_after": 384,
       "blocks": [
        "cudawiz-course"
       ],
       "disabled": []
      }
     ],
     "dirs": [
      "@BOX@/home/.config/cudawiz/setups/course",
      "@BOX@/home/.config/cudawiz/setups/course/bin",
      "@BOX@/home/.config/cudawiz/setups/course/compat"
     ]
    }
".local/state/cudawiz/undo/000005.json":
  "mode": "600"
  "text": |-
    {
     "format": 1,
     "number": 5,
     "label": "setup",
     "setup": "course",
     "time": "2027-01-04 16:36",
     "changes": [
      {
       "path": "@BOX@/home/.config/cudawiz/setups/course/setup.yaml",
       "purpose": "your answers",
       "language": "yaml",
       "before": "# The answers that this set-up was made from. Written by cudawiz, which offers them again next time.\nformat: 1\npython: \"@BOX@/home/.local/share/cudawiz/envs/course-python-3.11/bin/python\"\ncxx: \"@BOX@/root/usr/bin/g++\"\ncuda: \"@BOX@/root/usr/local/cuda-13.0\"\narchs:\n  - sm_86\noverlay: []\nemit: []\n# Your own additions to PyCUDA's site config. The switches are CUDA_TRACE and CUDA_ENABLE_GL.\nswitches: []\ncxxflags:\n  - \"-O3\"\nldflags: []\n",
       "after": "# The answers that this set-up was made from. Written by cudawiz, which offers them again next time.\nformat: 1\npython: \"@BOX@/home/.local/share/cudawiz/envs/course-python-3.11/bin/python\"\ncxx: \"@BOX@/root/usr/bin/g++\"\ncuda: \"@BOX@/root/usr/local/cuda-13.0\"\narchs:\n  - sm_86\noverlay: []\nemit:\n  - jupyter\n  - activate\n# Your own additions to PyCUDA's site config. The switches are CUDA_TRACE and CUDA_ENABLE_GL.\nswitches: []\ncxxflags:\n  - \"-O3\"\nldflags: []\n",
       "mode_before": 420,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.local/share/jupyter/kernels/cudawiz-course/kernel.json",
       "purpose": "a Jupyter kernel",
       "language": "python",
       "before": null,
       "after": "{\n  \"display_name\": \"Python with CUDA 13.0 (cudawiz-course)\",\n  \"language\": \"python\",\n  \"argv\": [\n    \"/bin/sh\", \"-c\", \". \\\"$1\\\" && shift && exec \\\"$@\\\"\", \"cudawiz\", \"@BOX@/home/.config/cudawiz/setups/course/env.sh\",\n    \"@BOX@/home/.local/share/cudawiz/envs/course-python-3.11/bin/python\", \"-m\", \"ipykernel_launcher\", \"-f\", \"{connection_file}\"\n  ],\n  \"metadata\": {\"debugger\": true, \"comment\": \"Written by cudawiz. The Python needs ipykernel.\"}\n}\n",
       "mode_before": 0,
       "mode_after": 420,
       "blocks": [],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.local/share/cudawiz/envs/course-python-3.11/bin/activate",
       "purpose": "loads the exports",
       "language": "sh",
       "before": "# The script that activates the venv\n",
       "after": "# The script that activates the venv\n# >>> cudawiz-course >>>\n# Loads CUDA 13.0 with this environment, noting what it replaces. Written by cudawiz.\nif [ -r @BOX@/home/.config/cudawiz/setups/course/env.sh ]; then\n    if [ -z \"${_CUDAWIZ_ENTERED-}\" ]; then\n        export _CUDAWIZ_ENTERED=yes _CUDAWIZ_WAS_SETUP=\"${CUDAWIZ_SETUP-}\"\n        export _CUDAWIZ_WAS_CUDA_HOME=\"${CUDA_HOME-}\"\n        export _CUDAWIZ_WAS_CUDA_PATH=\"${CUDA_PATH-}\"\n        export _CUDAWIZ_WAS_CUDA_ROOT=\"${CUDA_ROOT-}\"\n        export _CUDAWIZ_WAS_CUDAARCHS=\"${CUDAARCHS-}\"\n        export _CUDAWIZ_WAS_CUDA_INC_PATH=\"${CUDA_INC_PATH-}\"\n        export _CUDAWIZ_WAS_PYTORCH_NVCC=\"${PYTORCH_NVCC-}\"\n        export _CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST=\"${TORCH_CUDA_ARCH_LIST-}\"\n    fi\n    . @BOX@/home/.config/cudawiz/setups/course/env.sh\nfi\n# bash and zsh can extend deactivate. In other shells it puts back only PATH.\nif _cudawiz_function=$(typeset -f deactivate 2>/dev/null); then\n    case $_cudawiz_function in *_cudawiz_deactivate*) ;; *)\n        eval \"_cudawiz_$_cudawiz_function\" ;;\n    esac\ndeactivate() {\n# Puts back the CUDA settings from before this environment. Written by cudawiz.\nif [ -n \"${_CUDAWIZ_ENTERED-}\" ]; then\n    _cudawiz_path=:$PATH:\n    case ${CUDAWIZ_SETUP:+$_cudawiz_path} in *\":${CUDAWIZ_SETUP-}/bin:\"*)\n        _cudawiz_path=${_cudawiz_path%%\":$CUDAWIZ_SETUP/bin:\"*}:${_CUDAWIZ_WAS_SETUP:+$_CUDAWIZ_WAS_SETUP/bin:}${_cudawiz_path#*\":$CUDAWIZ_SETUP/bin:\"} ;;\n    esac\n    _cudawiz_path=${_cudawiz_path#:}\n    export PATH=\"${_cudawiz_path%:}\" CUDAWIZ_SETUP=\"$_CUDAWIZ_WAS_SETUP\"\n    [ -n \"$CUDAWIZ_SETUP\" ] || unset CUDAWIZ_SETUP\n    export CUDA_HOME=\"${_CUDAWIZ_WAS_CUDA_HOME-}\"\n    [ -n \"$CUDA_HOME\" ] || unset CUDA_HOME\n    export CUDA_PATH=\"${_CUDAWIZ_WAS_CUDA_PATH-}\"\n    [ -n \"$CUDA_PATH\" ] || unset CUDA_PATH\n    export CUDA_ROOT=\"${_CUDAWIZ_WAS_CUDA_ROOT-}\"\n    [ -n \"$CUDA_ROOT\" ] || unset CUDA_ROOT\n    export CUDAARCHS=\"${_CUDAWIZ_WAS_CUDAARCHS-}\"\n    [ -n \"$CUDAARCHS\" ] || unset CUDAARCHS\n    export CUDA_INC_PATH=\"${_CUDAWIZ_WAS_CUDA_INC_PATH-}\"\n    [ -n \"$CUDA_INC_PATH\" ] || unset CUDA_INC_PATH\n    export PYTORCH_NVCC=\"${_CUDAWIZ_WAS_PYTORCH_NVCC-}\"\n    [ -n \"$PYTORCH_NVCC\" ] || unset PYTORCH_NVCC\n    export TORCH_CUDA_ARCH_LIST=\"${_CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST-}\"\n    [ -n \"$TORCH_CUDA_ARCH_LIST\" ] || unset TORCH_CUDA_ARCH_LIST\n    unset _cudawiz_path _CUDAWIZ_ENTERED _CUDAWIZ_WAS_SETUP _CUDAWIZ_WAS_CUDA_HOME _CUDAWIZ_WAS_CUDA_PATH _CUDAWIZ_WAS_CUDA_ROOT _CUDAWIZ_WAS_CUDAARCHS _CUDAWIZ_WAS_CUDA_INC_PATH _CUDAWIZ_WAS_PYTORCH_NVCC _CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST\nfi\n_cudawiz_deactivate \"$@\"\nunset -f _cudawiz_deactivate\n}\nfi\nunset _cudawiz_function\n# <<< cudawiz-course <<<\n",
       "mode_before": 420,
       "mode_after": 420,
       "blocks": [
        "cudawiz-course"
       ],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.local/share/cudawiz/envs/course-python-3.11/bin/activate.fish",
       "purpose": "loads the exports",
       "language": "sh",
       "before": "# The script that activates the venv\n",
       "after": "# The script that activates the venv\n# >>> cudawiz-course >>>\n# Loads CUDA 13.0 with this environment, noting what it replaces. Written by cudawiz.\nif test -r @BOX@/home/.config/cudawiz/setups/course/env.fish\n    if not set -q _CUDAWIZ_ENTERED\n        set -gx _CUDAWIZ_ENTERED yes\n        set -gx _CUDAWIZ_WAS_SETUP \"$CUDAWIZ_SETUP\"\n        set -gx _CUDAWIZ_WAS_CUDA_HOME \"$CUDA_HOME\"\n        set -gx _CUDAWIZ_WAS_CUDA_PATH \"$CUDA_PATH\"\n        set -gx _CUDAWIZ_WAS_CUDA_ROOT \"$CUDA_ROOT\"\n        set -gx _CUDAWIZ_WAS_CUDAARCHS \"$CUDAARCHS\"\n        set -gx _CUDAWIZ_WAS_CUDA_INC_PATH \"$CUDA_INC_PATH\"\n        set -gx _CUDAWIZ_WAS_PYTORCH_NVCC \"$PYTORCH_NVCC\"\n        set -gx _CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST \"$TORCH_CUDA_ARCH_LIST\"\n    end\n    source @BOX@/home/.config/cudawiz/setups/course/env.fish\nend\nif not functions deactivate | string match -q '*_cudawiz_deactivate*'\n    functions -e _cudawiz_deactivate\n    functions -c deactivate _cudawiz_deactivate\nend\nfunction deactivate\n# Puts back the CUDA settings from before this environment. Written by cudawiz.\nif set -q _CUDAWIZ_ENTERED\n    if set -q CUDAWIZ_SETUP; and set -l at (contains -i -- \"$CUDAWIZ_SETUP/bin\" $PATH)\n        set -g PATH[$at] \"$_CUDAWIZ_WAS_SETUP/bin\"\n        test -n \"$_CUDAWIZ_WAS_SETUP\"; or set -eg PATH[$at]\n    end\n    set -gx CUDAWIZ_SETUP \"$_CUDAWIZ_WAS_SETUP\"\n    test -n \"$CUDAWIZ_SETUP\"; or set -eg CUDAWIZ_SETUP\n    set -gx CUDA_HOME \"$_CUDAWIZ_WAS_CUDA_HOME\"\n    test -n \"$CUDA_HOME\"; or set -eg CUDA_HOME\n    set -gx CUDA_PATH \"$_CUDAWIZ_WAS_CUDA_PATH\"\n    test -n \"$CUDA_PATH\"; or set -eg CUDA_PATH\n    set -gx CUDA_ROOT \"$_CUDAWIZ_WAS_CUDA_ROOT\"\n    test -n \"$CUDA_ROOT\"; or set -eg CUDA_ROOT\n    set -gx CUDAARCHS \"$_CUDAWIZ_WAS_CUDAARCHS\"\n    test -n \"$CUDAARCHS\"; or set -eg CUDAARCHS\n    set -gx CUDA_INC_PATH \"$_CUDAWIZ_WAS_CUDA_INC_PATH\"\n    test -n \"$CUDA_INC_PATH\"; or set -eg CUDA_INC_PATH\n    set -gx PYTORCH_NVCC \"$_CUDAWIZ_WAS_PYTORCH_NVCC\"\n    test -n \"$PYTORCH_NVCC\"; or set -eg PYTORCH_NVCC\n    set -gx TORCH_CUDA_ARCH_LIST \"$_CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST\"\n    test -n \"$TORCH_CUDA_ARCH_LIST\"; or set -eg TORCH_CUDA_ARCH_LIST\n    set -eg _CUDAWIZ_ENTERED\n    set -eg _CUDAWIZ_WAS_SETUP\n    set -eg _CUDAWIZ_WAS_CUDA_HOME\n    set -eg _CUDAWIZ_WAS_CUDA_PATH\n    set -eg _CUDAWIZ_WAS_CUDA_ROOT\n    set -eg _CUDAWIZ_WAS_CUDAARCHS\n    set -eg _CUDAWIZ_WAS_CUDA_INC_PATH\n    set -eg _CUDAWIZ_WAS_PYTORCH_NVCC\n    set -eg _CUDAWIZ_WAS_TORCH_CUDA_ARCH_LIST\nend\n_cudawiz_deactivate $argv\nend\n# <<< cudawiz-course <<<\n",
       "mode_before": 420,
       "mode_after": 420,
       "blocks": [
        "cudawiz-course"
       ],
       "disabled": []
      },
      {
       "path": "@BOX@/home/.local/share/cudawiz/envs/course-python-3.11/bin/activate.csh",
       "purpose": "loads the exports",
       "language": "sh",
       "before": "# The script that activates the venv\n",
       "after": "# The script that activates the venv\n# >>> cudawiz-course >>>\n# Loads CUDA 13.0 with this environment. Written by cudawiz.\nif ( -r @BOX@/home/.config/cudawiz/setups/course/env.csh ) source @BOX@/home/.config/cudawiz/setups/course/env.csh\n# <<< cudawiz-course <<<\n",
       "mode_before": 420,
       "mode_after": 420,
       "blocks": [
        "cudawiz-course"
       ],
       "disabled": []
      }
     ],
     "dirs": [
      "@BOX@/home/.local/share/jupyter",
      "@BOX@/home/.local/share/jupyter/kernels",
      "@BOX@/home/.local/share/jupyter/kernels/cudawiz-course"
     ]
    }
"report.json":
  "mode": "644"
  "text": |
    {
     "name": "Ada",
     "date": "2027-01-04T16:36:15Z",
     "format": 1,
     "cudawiz": "0.1.0",
     "machine": {
      "system": {
       "os": "linux",
       "cpu": "x86_64",
       "name": "Debian 12",
       "distro": "debian",
       "release": "12",
       "kernel": "6.8.0-45-generic",
       @GLIBC@,
       "id": "eea3c9c1657fa4eb",
       "user": "root",
       "hostname": "host",
       "home": "/home/user",
       "wsl": false,
       "wsl1": false,
       "jetson": false,
       "container": null,
       "scheduler": null,
       "in_job": false,
       "under_sudo": false,
       "on_battery": false,
       "free_disk_mib": 76719
      },
      "shell": {
       "name": "bash",
       "path": "/bin/bash",
       "variables": [
        {
         "name": "PATH",
         "role": "search",
         "text": "PATH holds @BOX@/root/usr/local/cuda-13.0/bin:@BOX@/root/usr/local/cuda-12.4/bin",
         "value": "@BOX@/root/usr/local/cuda-13.0/bin:@BOX@/root/usr/local/cuda-12.4/bin",
         "targets": [
          {
           "path": "@BOX@/root/usr/local/cuda-13.0/bin",
           "real": "@BOX@/root/usr/local/cuda-13.0/bin",
           "toolkit": "@BOX@/root/usr/local/cuda-13.0",
           "is_root": false,
           "is_conda": false,
           "is_cuda": true,
           "in_force": true
          },
          {
           "path": "@BOX@/root/usr/local/cuda-12.4/bin",
           "real": "@BOX@/root/usr/local/cuda-12.4/bin",
           "toolkit": "@BOX@/root/usr/local/cuda-12.4",
           "is_root": false,
           "is_conda": false,
           "is_cuda": true,
           "in_force": true
          }
         ],
         "parts": 4,
         "flaw": null,
         "typo": null,
         "meant": null,
         "file": null,
         "line": 0,
         "syntax": null,
         "guarded": false,
         "overridden": false,
         "dormant": false,
         "editable": false,
         "exported": false,
         "uses": 0
        },
        {
         "name": "LD_LIBRARY_PATH",
         "role": "search",
         "text": "LD_LIBRARY_PATH=@BOX@/root/usr/lib/x86_64-linux-gnu",
         "value": "@BOX@/root/usr/lib/x86_64-linux-gnu",
         "targets": [
          {
           "path": "@BOX@/root/usr/lib/x86_64-linux-gnu",
           "real": "@BOX@/root/usr/lib/x86_64-linux-gnu",
           "toolkit": null,
           "is_root": false,
           "is_conda": false,
           "is_cuda": false,
           "in_force": true
          }
         ],
         "parts": 1,
         "flaw": null,
         "typo": null,
         "meant": null,
         "file": null,
         "line": 0,
         "syntax": null,
         "guarded": false,
         "overridden": false,
         "dormant": false,
         "editable": false,
         "exported": false,
         "uses": 0
        }
       ],
       "lines": [],
       "hook_file": "/home/user/.bashrc",
       "hook_line": 5
      },
      "driver": {
       "version": "580.65.06",
       "cuda_version": "13.0",
       "library": "@BOX@/root/usr/lib/x86_64-linux-gnu/libcuda.so.1",
       "works": true,
       "nvml": {
        "library": "@BOX@/root/usr/lib/x86_64-linux-gnu/libnvidia-ml.so.1",
        "load_error": null,
        "failure": null,
        "hung": false,
        "step": null,
        "started": true,
        "status": 0,
        "status_name": null,
        "version": "580.65.06",
        "cuda_version": "13.0",
        "gpus": [
         {
          "name": "NVIDIA GeForce RTX 3060",
          "capability": "8.6",
          "generation": null,
          "pci_address": "0000:01:00.0",
          "pci_id": "2503",
          "bound_module": null,
          "memory_mib": 12288,
          "partitioned": false,
          "prohibited": false,
          "usable": false
         }
        ]
       },
       "cuda": {
        "probe": {
         "library": "@BOX@/root/usr/lib/x86_64-linux-gnu/libcuda.so.1",
         "load_error": null,
         "failure": null,
         "hung": false,
         "step": null,
         "started": true,
         "status": 0,
         "status_name": null,
         "version": null,
         "cuda_version": "13.0",
         "gpus": [
          {
           "name": "NVIDIA GeForce RTX 3060",
           "capability": "8.6",
           "generation": null,
           "pci_address": "0000:01:00.0",
           "pci_id": null,
           "bound_module": null,
           "memory_mib": 12288,
           "partitioned": false,
           "prohibited": false,
           "usable": false
          }
         ]
        },
        "loaded": {
         "path": "@BOX@/root/usr/lib/x86_64-linux-gnu/libcuda.so.1",
         "version": "580.65.06",
         "kind": null,
         "source": "LD_LIBRARY_PATH"
        },
        "works_unhidden": false,
        "working": {
         "path": null,
         "version": null,
         "kind": null,
         "source": null
        },
        "retry": {
         "library": null,
         "load_error": null,
         "failure": null,
         "hung": false,
         "step": null,
         "started": false,
         "status": 0,
         "status_name": null,
         "version": null,
         "cuda_version": null,
         "gpus": []
        },
        "module": {
         "loaded": true,
         "version": "580.65.06",
         "is_open": false,
         "uvm_loaded": true,
         "uvm_users": 0,
         "suspends": 0,
         "file": null,
         "file_version": null,
         "file_license": null,
         "file_signer": null,
         "other_kernels": [],
         "kernel_removed": false,
         "kernel_indexed": false,
         "has_headers": false,
         "source_version": null,
         "uses_dkms": false,
         "build_log": null,
         "build_error": null,
         "signing_rule": null,
         "blockers": []
        },
        "nodes": {
         "has_control": true,
         "has_gpu": true,
         "has_uvm": true,
         "denied": null,
         "denied_mode": null,
         "denied_group": null,
         "denied_by_policy": false
        }
       },
       "pci_visible": true,
       "cards": [
        {
         "name": "NVIDIA GeForce RTX 3060",
         "capability": "8.6",
         "generation": "Ampere",
         "pci_address": "0000:01:00.0",
         "pci_id": "2503",
         "bound_module": "nvidia",
         "memory_mib": 0,
         "partitioned": false,
         "prohibited": false,
         "usable": false
        }
       ],
       "visible_devices": null,
       "container_devices": null,
       "pycuda_device": null,
       "pycuda_device_source": null
      },
      "nvcc": {
       "path": "@BOX@/root/usr/local/cuda-13.0/bin/nvcc",
       "real": "@BOX@/root/usr/local/cuda-13.0/bin/nvcc",
       "launcher": null,
       "has_overlay": false,
       "is_link": false,
       "compiler": "@BOX@/root/usr/bin/gcc",
       "vanished": null,
       "broken": null,
       "override": null,
       "dead_links": [],
       "exports": "/home/user/.config/cudawiz/env.sh",
       "refused_in": null,
       "refused": null
      },
      "gpus": [
       {
        "name": "NVIDIA GeForce RTX 3060",
        "capability": "8.6",
        "generation": "Ampere",
        "pci_address": "0000:01:00.0",
        "pci_id": "2503",
        "bound_module": "nvidia",
        "memory_mib": 12288,
        "partitioned": false,
        "prohibited": false,
        "usable": true
       }
      ],
      "pythons": [
       {
        "path": "@BOX@/root/usr/bin/python3",
        "version": "@PYTHON_VERSION@",
        "kind": "system",
        "identity": "/usr/lib/@PYTHON_NAME@",
        "prefix": "/usr",
        "base": null,
        "conda_prefix": null,
        "site_packages": "/usr/local/lib/@PYTHON_NAME@/dist-packages",
        "site_dirs": [
         "/usr/local/lib/@PYTHON_NAME@/dist-packages",
         "/usr/lib/python3/dist-packages"
        ],
        "include_dir": "/usr/include/@PYTHON_NAME@",
        "pip": "23.0.1",
        "numpy": null,
        "pycuda": null,
        "can_make_venv": true,
        "externally_managed": true,
        "writable": true,
        "is_default": true,
        "is_active": false,
        "is_project": false,
        "broken": null,
        "not_run": null,
        "boost_dirs": [],
        "link_flags": [
         "-shared",
         "-Wl,-O1",
         "-Wl,-Bsymbolic-functions",
         "-g",
         "-fwrapv",
         "-O2"
        ],
        "compat_ld": null,
        "compat_ld_version": null,
        "libstdcxx_path": null,
        "libstdcxx": 0,
        "mac_archs": [],
        "mac_target": null,
        "checkout": {
         "dir": null,
         "version": null,
         "lacks_submodules": false
        },
        "pycuda_build": {
         "module": null,
         "python": null,
         "numpy_1_only": false,
         "old_libstdcxx": null,
         "libstdcxx": 0,
         "libcuda": null,
         "stub_dir": null,
         "missing_libraries": [],
         "missing_symbols": []
        },
        "stranded_pycuda": null,
        "hidden_package": null,
        "hidden_by": null,
        "wrong_home": null,
        "frameworks": [],
        "foreign_pip": null,
        "foreign_pip_python": null
       },
       {
        "path": "/home/user/.local/share/cudawiz/envs/course-python-3.11/bin/python",
        "version": "@PYTHON_VERSION@",
        "kind": "venv",
        "identity": "/home/user/.local/share/cudawiz/envs/course-python-3.11",
        "prefix": "/home/user/.local/share/cudawiz/envs/course-python-3.11",
        "base": "/usr/bin/@PYTHON_NAME@",
        "conda_prefix": null,
        "site_packages": "/home/user/.local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@/site-packages",
        "site_dirs": [
         "/home/user/.local/share/cudawiz/envs/course-python-3.11/lib/@PYTHON_NAME@/site-packages"
        ],
        "include_dir": "/usr/include/@PYTHON_NAME@",
        "pip": "23.0.1",
        "numpy": null,
        "pycuda": null,
        "can_make_venv": true,
        "externally_managed": false,
        "writable": true,
        "is_default": false,
        "is_active": false,
        "is_project": false,
        "broken": null,
        "not_run": null,
        "boost_dirs": [],
        "link_flags": [
         "-shared",
         "-Wl,-O1",
         "-Wl,-Bsymbolic-functions",
         "-g",
         "-fwrapv",
         "-O2"
        ],
        "compat_ld": null,
        "compat_ld_version": null,
        "libstdcxx_path": null,
        "libstdcxx": 0,
        "mac_archs": [],
        "mac_target": null,
        "checkout": {
         "dir": null,
         "version": null,
         "lacks_submodules": false
        },
        "pycuda_build": {
         "module": null,
         "python": null,
         "numpy_1_only": false,
         "old_libstdcxx": null,
         "libstdcxx": 0,
         "libcuda": null,
         "stub_dir": null,
         "missing_libraries": [],
         "missing_symbols": []
        },
        "stranded_pycuda": null,
        "hidden_package": null,
        "hidden_by": null,
        "wrong_home": null,
        "frameworks": [],
        "foreign_pip": null,
        "foreign_pip_python": null
       }
      ],
      "compilers": [
       {
        "path": "@BOX@/root/usr/bin/g++",
        "family": "gcc",
        "version": "12.2.0",
        "identity": "65024:11330898:@BOX@/root/usr/bin/",
        @GLIBC@,
        "libstdcxx": 12,
        "is_default": true,
        "is_cxx_env": false,
        "is_conda": false,
        "lacks_cxx": false,
        "broken": null,
        "not_run": null
       },
       {
        "path": "@BOX@/root/usr/bin/g++-11",
        "family": "gcc",
        "version": "11.4.0",
        "identity": "65024:11330900:@BOX@/root/usr/bin/",
        @GLIBC@,
        "libstdcxx": 11,
        "is_default": false,
        "is_cxx_env": false,
        "is_conda": false,
        "lacks_cxx": false,
        "broken": null,
        "not_run": null
       }
      ],
      "toolkits": [
       {
        "root": "@BOX@/root/usr/local/cuda-13.0",
        "nvcc": "@BOX@/root/usr/local/cuda-13.0/bin/nvcc",
        "version": "13.0",
        "layout": "nvidia",
        "header_version": "13.0",
        "include_dir": "@BOX@/root/usr/local/cuda-13.0/include",
        "lib_dir": "@BOX@/root/usr/local/cuda-13.0/lib64",
        "stub_dir": "@BOX@/root/usr/local/cuda-13.0/lib64/stubs",
        "curand_include_dir": "@BOX@/root/usr/local/cuda-13.0/include",
        "curand_lib_dir": "@BOX@/root/usr/local/cuda-13.0/lib64",
        "curand_library": "curand",
        "missing": [],
        "max_gcc": 15,
        "max_clang": 20,
        "archs": [
         "sm_75",
         "sm_80",
         "sm_86",
         "sm_87",
         "sm_88",
         "sm_89",
         "sm_90",
         "sm_100",
         "sm_103",
         "sm_110",
         "sm_120",
         "sm_121"
        ],
        "is_default": true,
        "is_on_path": true,
        "is_named": false,
        "is_active": false,
        "broken": null,
        "not_run": null
       },
       {
        "root": "@BOX@/root/usr/local/cuda-12.4",
        "nvcc": "@BOX@/root/usr/local/cuda-12.4/bin/nvcc",
        "version": "12.4",
        "layout": "nvidia",
        "header_version": "12.4",
        "include_dir": "@BOX@/root/usr/local/cuda-12.4/include",
        "lib_dir": "@BOX@/root/usr/local/cuda-12.4/lib64",
        "stub_dir": "@BOX@/root/usr/local/cuda-12.4/lib64/stubs",
        "curand_include_dir": "@BOX@/root/usr/local/cuda-12.4/include",
        "curand_lib_dir": "@BOX@/root/usr/local/cuda-12.4/lib64",
        "curand_library": "curand",
        "missing": [],
        "max_gcc": 13,
        "max_clang": 17,
        "archs": [
         "sm_50",
         "sm_52",
         "sm_60",
         "sm_61",
         "sm_70",
         "sm_75",
         "sm_80",
         "sm_86",
         "sm_87",
         "sm_89",
         "sm_90"
        ],
        "is_default": false,
        "is_on_path": true,
        "is_named": false,
        "is_active": false,
        "broken": null,
        "not_run": null
       }
      ]
     },
     "choice": {
      "python": "/home/user/.local/share/cudawiz/envs/course-python-3.11/bin/python",
      "cxx": "@BOX@/root/usr/bin/g++",
      "cuda": "@BOX@/root/usr/local/cuda-13.0",
      "archs": [
       "sm_86"
      ],
      "overlay": [],
      "cxxflags": [
       "-O3"
      ],
      "ldflags": [],
      "switches": []
     },
     "proofs": [
      {
       "cuda": "@BOX@/root/usr/local/cuda-13.0",
       "cxx": "@BOX@/root/usr/bin/g++",
       "archs": [
        "sm_86"
       ],
       "passed": true,
       "overlay": [],
       "log": null
      }
     ],
     "requirements": {
      "python": null,
      "cuda": null,
      "capability": null,
      "gpu_memory_mib": 0,
      "free_disk_mib": 0,
      "archs": []
     },
     "primary": "kernel-lacks-ipykernel",
     "findings": [
      {
       "code": "kernel-lacks-ipykernel",
       "severity": "warning",
       "message": "The Jupyter kernel cannot start until /home/user/.local/share/cudawiz/envs/course-python-3.11/bin/python has the package ipykernel.",
       "brief": "the Jupyter kernel cannot start",
       "evidence": [],
       "fix": [
        "$ /home/user/.local/share/cudawiz/envs/course-python-3.11/bin/python -m pip install --no-compile --no-index --find-links=@BOX@/project/wheels -- ipykernel"
       ],
       "needs": null,
       "replaces": [],
       "possible": false
      }
     ],
     "changed": true,
     "files": [
      {
       "path": "/home/user/.config/cudawiz/setups/course/siteconf.py",
       "action": "keep"
      },
      {
       "path": "/home/user/.config/cudawiz/setups/course/bin/nvcc",
       "action": "keep"
      },
      {
       "path": "/home/user/.config/cudawiz/setups/course/env.sh",
       "action": "keep"
      },
      {
       "path": "/home/user/.config/cudawiz/setups/course/env.fish",
       "action": "keep"
      },
      {
       "path": "/home/user/.config/cudawiz/setups/course/env.csh",
       "action": "keep"
      },
      {
       "path": "/home/user/.config/cudawiz/setups/course/compat/surface_functions.h",
       "action": "keep"
      },
      {
       "path": "/home/user/.config/cudawiz/setups/course/setup.yaml",
       "action": "update"
      },
      {
       "path": "/home/user/.aksetup-defaults.py",
       "action": "keep"
      },
      {
       "path": "/home/user/.local/share/jupyter/kernels/cudawiz-course/kernel.json",
       "action": "create"
      },
      {
       "path": "/home/user/.local/share/cudawiz/envs/course-python-3.11/bin/activate",
       "action": "update"
      },
      {
       "path": "/home/user/.local/share/cudawiz/envs/course-python-3.11/bin/activate.fish",
       "action": "update"
      },
      {
       "path": "/home/user/.local/share/cudawiz/envs/course-python-3.11/bin/activate.csh",
       "action": "update"
      }
     ],
     "sample": {
      "status": "passed",
      "devices": [
       {
        "name": "NVIDIA GeForce RTX 3060",
        "capability": "8.6",
        "pci_address": "0000:01:00.0",
        "passed": true,
        "error": null,
        "multiprocessors": 28,
        "cores": 3584,
        "clock_mhz": 1777,
        "warp_size": 32,
        "threads_per_block": 1024,
        "threads_per_multiprocessor": 1536,
        "registers_per_block": 65536,
        "shared_kib_per_block": 48,
        "shared_kib_per_multiprocessor": 100,
        "memory_mib": 12288,
        "free_memory_mib": 16,
        "memory_clock_mhz": 5625,
        "memory_bus_bits": 256,
        "l2_cache_kib": 512,
        "ecc": false,
        "integrated": false,
        "time_limited": false,
        "pcie_generation": 4.0,
        "pcie_width": 16.0,
        "pcie_max_generation": 4.0,
        "pcie_max_width": 16.0,
        "array_mib": 2,
        "bandwidth_gbs": {
         "theoretical": 360.0,
         "read": 340.0,
         "copy": 320.0,
         "triad": 330.0,
         "memcpy": 310.0,
         "host_to_device": 24.0,
         "device_to_host": 25.0
        },
        "notes": []
       }
      ],
      "log": null
     },
     "earlier": [],
     "installs": [],
     "pycuda": null,
     "profile": {
      "path": "profile.yaml",
      "title": "Intro to CUDA",
      "welcome": null,
      "closing": null,
      "contact": null,
      "without_gpu": null,
      "requirements": {
       "python": null,
       "cuda": null,
       "capability": null,
       "gpu_memory_mib": 0,
       "free_disk_mib": 0,
       "archs": []
      },
      "packages": [
       "slides<2"
      ],
      "wheelhouse": "@BOX@/project/wheels",
      "conda_channel": null
     },
     "checklist": [
      {
       "what": "Python",
       "needed": "any",
       "found": "@PYTHON_VERSION@",
       "met": true
      },
      {
       "what": "CUDA",
       "needed": "any",
       "found": "13.0",
       "met": true
      },
      {
       "what": "GPU",
       "needed": "NVIDIA",
       "found": "NVIDIA GeForce RTX 3060",
       "met": true
      },
      {
       "what": "Packages",
       "needed": "slides<2",
       "found": "installed",
       "met": true
      }
     ]
    }
