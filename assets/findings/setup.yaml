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
  title: The sample did not build, or gave wrong results
  brief: the sample failed
  message: The sample failed, so this set-up is not ready.
  fix:
    always:
      - "Close other programs that use the GPU, and try again:"
      - $ cudawiz sample
      - "If it still fails, run this to make a report that you can share when you ask for help:"
      - $ cudawiz doctor --markdown

- code: startup-line-not-reached
  severity: warning
  title: A new terminal does not get the exports
  brief: not loaded in new terminals
  message: A new terminal does not use this set-up, although its start-up file has the cudawiz line.
  fix:
    always:
      - >-
        Open that file. If it exits before the cudawiz line, move the cudawiz line up. If a later
        line sets PATH, move the cudawiz line down.
      - "{{#command}}Until then, load the set-up with this command:{{/command}}"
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
  title: The PCIe link is slower than the card and its slot allow
  brief: slow PCIe link
  message: >-
    While it is busy, {{gpu}} uses PCIe {{generation}} x{{width}}, although the card and its slot
    allow PCIe {{max_generation}} x{{max_width}}. This makes copies to and from the GPU slower.
  fix:
    always:
      - >-
        Check the PCIe speed and power saving in the firmware settings. In a desktop, take the card
        out and put it in again, and check whether its slot shares lanes with another card or an SSD.

- code: proof-not-recorded
  severity: warning
  title: The last good state could not be saved
  brief: last good state not saved
  message: The last good state could not be saved, so a later repair cannot show what has changed.
  fix:
    always:
      - "Free some disk space or allow writing to that folder, then run:"
      - $ cudawiz repair

- code: packages-not-restored
  severity: warning
  title: A rebuilt venv has other packages than the old one
  brief: some packages differ
  message: Some packages in the new venv, {{prefix}}, differ from those in the old one.
  fix:
    always:
      - "The old venv was not changed. To add a package to the new one, give its name or its folder:"
      - $ {{python}} -m pip install PACKAGE
