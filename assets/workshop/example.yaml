# An example of a workshop's profile. "cudawiz profile" writes one for your own machine.
format: 1

title: GPU programming with PyCUDA
welcome: >
  Welcome! Please run this before Monday. It takes a few minutes, and needs no
  root unless your NVIDIA driver is missing.
closing: >
  Your machine is ready. Bring it and its charger on Monday.
contact: the course forum
without_gpu: >
  You can write and compile the exercises here. To run them, you get an account
  on the lab's server on Monday.

requirements:
  python: 3.10 to 3.13
  cuda: 12.0 or newer
  capability: 6.1 or newer
  gpu_memory: 4 GB
  free_disk: 2 GB

# The lab server's GPU. Each attendee's own GPU is added.
architectures: sm_86

packages:
  - numpy>=1.26
  - matplotlib
  - pycuda

# For a room with bad Wi-Fi: folders next to this file.
# wheelhouse: wheels
# conda_channel: channel
