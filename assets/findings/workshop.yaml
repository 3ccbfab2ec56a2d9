# What a workshop's profile asks for, and what keeps an attendee from being ready.

- code: workshop-cuda
  severity: error
  title: The toolkit is outside the workshop's range
  brief: "the workshop needs {{range}}"
  message: The workshop needs CUDA {{range}}, and this is CUDA {{cuda}}.
  fix:
    - "This gets CUDA {{wanted}} without root, beside the toolkit that you have:"
    - $ cudawiz setup --install toolkit,compiler
  explains: [workshop-archs]

- code: workshop-cuda-out-of-reach
  severity: error
  title: No toolkit in the workshop's range suits this driver and GPU
  brief: "the workshop needs {{range}}"
  message: >-
    The workshop needs CUDA {{range}}{{#cuda}}, not {{cuda}}{{/cuda}}, and no such release is known
    to suit this machine.{{#ceiling}} Its driver runs CUDA up to {{ceiling}}.{{/ceiling}}
  fix:
    - >-
      {{#ceiling}}If the workshop needs a newer CUDA than that, update the NVIDIA
      driver.{{/ceiling}}
    - Ask the instructor whether another release or another machine will do.
  explains: [workshop-archs, no-toolkit, wheel-has-no-nvcc, toolkit-runtime-only]

- code: workshop-archs
  severity: warning
  title: The toolkit cannot build for all of the workshop's architectures
  brief: "cannot build {{archs}}"
  message: >-
    CUDA {{cuda}} cannot build for {{archs}}, which the workshop lists. The set-up leaves that out.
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
    - "{{#other}}This machine has one that fits:{{/other}}"
    - "{{#other}}$ cudawiz setup --python {{other}}{{/other}}"
    - "{{^other}}Get one with uv or with conda, which take no root, and run cudawiz again:{{/other}}"
    - "{{^other}}$ uv python install {{wanted}}{{/other}}"
    - "{{^other}}$ conda create --name workshop python={{wanted}}{{/other}}"
  explains: [python-missing, python-too-old, workshop-packages]

- code: workshop-capability
  severity: error
  title: The GPU's capability is outside the workshop's range
  brief: not the GPU that the workshop needs
  message: The workshop needs a GPU of capability {{range}}, and the {{gpu}} has {{capability}}.
  fix:
    - No software changes that. Use another machine, or ask the instructor what this one can do.

- code: workshop-gpu-memory
  severity: error
  title: The GPU has less memory than the workshop needs
  brief: too little GPU memory
  message: The workshop needs {{needed}} of GPU memory, and the {{gpu}} has {{found}}.
  fix:
    - No software changes that. Use another machine, or ask the instructor for smaller exercises.

- code: workshop-disk
  severity: error
  title: There is less free disk space than the workshop needs
  brief: too little free disk
  message: The workshop needs {{needed}} of free disk space, and {{found}} are free.
  fix:
    - Make room on the disk of your home folder, or set XDG_DATA_HOME to a folder on another.

- code: workshop-packages
  severity: error
  title: Python packages that the workshop needs are not installed
  brief: packages are missing
  message: "These packages of the workshop are not installed: {{packages}}."
  fix:
    - $ cudawiz setup --install packages

- code: workshop-stopped
  severity: error
  title: The set-up stopped on an error
  brief: stopped on an error
  message: "{{why}}"
  fix:
    - "Put that right, and run the set-up again:"
    - $ cudawiz setup

- code: workshop-not-finished
  severity: error
  title: The set-up was not run to its end
  brief: not finished
  message: Nothing was found wrong, but the set-up was not run to its end.
  fix:
    - "Run it again, with the workshop's profile, and press Enter on each page:"
    - $ cudawiz setup --profile FILE
