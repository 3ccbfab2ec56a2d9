# The Python libraries that cudawiz installs and checks. wizard/model/libraries.h explains the keys.
# `download` and `unpacked` are megabytes, measured on x86-64.
- name: pycuda
  title: PyCUDA
  check: templates/libraries/check_pycuda.py
  checked: a kernel and a gpuarray sum gave correct results
  # PyCUDA needs NumPy, but does not say so. With NumPy, these add 17 and 60 MB.
  needs: [numpy, pytools>=2011.2, platformdirs>=2.2.0, mako]
  download: 3
  unpacked: 15
  needs_download: 17
  needs_unpacked: 60
  built: true
