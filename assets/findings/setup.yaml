# What can go wrong after the files are written.

# Its fix also starts the fix of each error that doctor finds in a saved set-up.
- code: setup-outdated
  severity: error
  title: Files of the saved set-up are missing or out of date
  brief: the set-up is out of date
  message: Some files of your saved set-up are missing or out of date.
  fix:
    - "Run this to update the saved set-up for this machine:"
    - $ cudawiz repair
    - "{{#more}}You can also fix it by hand.{{/more}}"
  explains: [glibc-too-new, glibc-overlay]

- code: sample-failed
  severity: error
  title: The sample did not build or did not give the right numbers
  brief: the sample failed
  message: The sample failed, so this set-up is not ready.
  fix:
    always:
      - "Close other programs that use the GPU, and try again:"
      - $ cudawiz sample
      - "If it still fails, this makes a report to share when you ask for help:"
      - $ cudawiz doctor --markdown

- code: startup-line-not-reached
  severity: warning
  title: A new terminal does not end up with the exports
  brief: not loaded in new terminals
  message: A new terminal does not end up with this set-up, although its start-up file has the line.
  fix:
    always:
      - >-
        Look in that file for an exit before the cudawiz line, or a later line that sets PATH, and
        move the cudawiz line.
      - "{{#command}}Until then, load it by hand:{{/command}}"
      - "{{#command}}$ {{command|verbatim}}{{/command}}"

- code: bandwidth-dropped
  severity: warning
  title: The GPU's memory is clearly slower than last time
  brief: slower than last time
  message: "{{gpu}} reads its memory at {{now}} GB/s. Last time it was {{before}} GB/s."
  fix:
    always:
      - "Look for another program on the GPU, a power limit, or overheating:"
      - $ nvidia-smi --query --display=PIDS,PERFORMANCE
      - "Then measure again:"
      - $ cudawiz sample

- code: pcie-link-slow
  severity: warning
  title: The PCIe link is slower under load than the card and its slot allow
  brief: slow PCIe link
  message: >-
    Under load, {{gpu}} is linked at PCIe {{generation}} x{{width}}, although it and its slot allow
    PCIe {{max_generation}} x{{max_width}}. Copies to and from the GPU are slower for it.
  fix:
    always:
      - >-
        Check the PCIe speed and power saving in the firmware settings. In a desktop, reseat the
        card, and see whether its slot shares lanes with another card or an SSD.

- code: proof-not-recorded
  severity: warning
  title: The record of this proof could not be saved
  brief: not on record
  message: This proof is not on record, so a later repair cannot tell what has changed since.
  fix:
    always:
      - "Make room or grant access there, then run:"
      - $ cudawiz repair

- code: packages-not-restored
  severity: warning
  title: A venv that was made again differs from the old one
  brief: some packages differ
  message: The new venv, {{prefix}}, differs from the old one in these packages.
  fix:
    always:
      - "The old venv is untouched. To add a package to the new one, give its name or its folder:"
      - $ {{python}} -m pip install PACKAGE
