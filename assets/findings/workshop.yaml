# What a workshop's profile asks for, and what keeps an attendee from being ready.

- code: workshop-cuda
  severity: error
  title: The toolkit is outside the workshop's range
  brief: "the workshop needs {{range}}"
  message: The workshop needs CUDA {{range}}, and this is CUDA {{cuda}}.
  fix:
    - "Run this to install CUDA {{wanted}} without root. Your current toolkit stays:"
    - $ cudawiz setup --install toolkit,compiler
  explains: [workshop-archs]

- code: workshop-cuda-out-of-reach
  severity: error
  title: No toolkit in the workshop's range works with this driver and GPU
  brief: "the workshop needs {{range}}"
  message: >-
    The workshop needs CUDA {{range}}{{#cuda}}, not {{cuda}}{{/cuda}}, and no such release is known
    to work on this machine.{{#ceiling}} Its driver runs CUDA up to {{ceiling}}.{{/ceiling}}
  fix:
    - >-
      {{#ceiling}}If the workshop needs a newer CUDA than that, update the NVIDIA
      driver.{{/ceiling}}
    - Ask the instructor whether you can use another release or another machine.
  explains: [workshop-archs, no-toolkit, wheel-has-no-nvcc, toolkit-runtime-only]

- code: workshop-archs
  severity: warning
  title: The toolkit cannot build for all of the workshop's architectures
  brief: "cannot build {{archs}}"
  message: >-
    CUDA {{cuda}} cannot build for {{archs}}, which the workshop lists. The set-up does not include it.
  fix:
    - This matters only if your programs must run on such a GPU. Ask the instructor.

- code: workshop-python
  severity: error
  title: The Python is outside the workshop's range
  brief: "the workshop needs {{range}}"
  message: >-
    The workshop needs Python {{range}}, and {{#version}}this is Python
    {{version}}{{/version}}{{^version}}this set-up has none{{/version}}.
  fix:
    - "{{#other}}This machine has a Python in that range. Run this to use it:{{/other}}"
    - "{{#other}}$ cudawiz setup --python {{other}}{{/other}}"
    - "{{^other}}Install one with uv or conda, which need no root. Then run cudawiz again:{{/other}}"
    - "{{^other}}$ uv python install {{wanted}}{{/other}}"
    - "{{^other}}$ conda create --name workshop python={{wanted}}{{/other}}"
  explains: [python-missing, python-too-old, workshop-packages]

- code: workshop-capability
  severity: error
  title: The GPU's compute capability is outside the workshop's range
  brief: not the GPU that the workshop needs
  message: The workshop needs a GPU with compute capability {{range}}, and the {{gpu}} has {{capability}}.
  fix:
    - Software cannot change this. Use another machine, or ask the instructor what you can do with this one.

- code: workshop-gpu-memory
  severity: error
  title: The GPU has less memory than the workshop needs
  brief: too little GPU memory
  message: The workshop needs {{needed}} of GPU memory, and the {{gpu}} has {{found}}.
  fix:
    - Software cannot change this. Use another machine, or ask the instructor for smaller exercises.

- code: workshop-disk
  severity: error
  title: There is less free disk space than the workshop needs
  brief: too little free disk
  message: The workshop needs {{needed}} of free disk space, but only {{found}} is free.
  fix:
    - Free some space on the disk with your home folder, or set XDG_DATA_HOME to a folder on another disk.

- code: workshop-packages
  severity: error
  title: Python packages that the workshop needs are not installed
  brief: packages are missing
  message: "The workshop needs these packages, which are not installed: {{packages}}."
  fix:
    - $ cudawiz setup --install packages

- code: workshop-stopped
  severity: error
  title: The set-up stopped because of an error
  brief: stopped on an error
  message: "{{why}}"
  fix:
    - "Fix that problem, and run the set-up again:"
    - $ cudawiz setup

- code: workshop-not-finished
  severity: error
  title: The set-up was not finished
  brief: not finished
  message: No problem was found, but the set-up was not finished.
  fix:
    - "Run it again, with the workshop's profile, and press Enter on each page:"
    - $ cudawiz setup --profile FILE
