# Sets up every machine of a lab from a workshop's profile, and fetches their reports:
#
#   ansible-playbook -i inventory playbook.yaml -e program=./cudawiz -e profile=lab.yaml
#   cudawiz roster reports
#
# Optional: -e install=toolkit,compiler,packages  -e shell_init=true  -e reports=FOLDER
#           -e folders=wheels,channel   (copied next to the profile)
- name: Set up CUDA with cudawiz
  hosts: all
  gather_facts: true
  gather_subset: ["!all"]
  vars:
    here: "{{ lookup('env', 'PWD') }}"
    binary: "{{ ansible_facts.env.HOME }}/.local/bin/cudawiz"
    folder: "{{ ansible_facts.env.HOME }}/.local/share/cudawiz/workshop"
    report: "{{ folder }}/{{ inventory_hostname }}.json"

  tasks:
    - name: Make the folders
      ansible.builtin.file:
        path: "{{ item }}"
        state: directory
      loop: ["{{ binary | dirname }}", "{{ folder }}"]

    - name: Copy the portable binary
      ansible.builtin.copy:
        src: "{{ [here, program] | path_join }}"
        dest: "{{ binary }}"
        mode: "0755"

    - name: Copy micromamba, if it is beside the binary as in the portable archive
      ansible.builtin.copy:
        src: "{{ item }}"
        dest: "{{ binary | dirname }}/micromamba"
        mode: "0755"
        force: false
      loop: "{{ query('fileglob', [[here, program] | path_join | dirname, 'micromamba'] | path_join) }}"

    - name: Copy the profile, and the folders that it names
      ansible.builtin.copy:
        src: "{{ [here, item] | path_join | normpath }}"
        dest: "{{ folder }}/"
        mode: u=rwX,go=rX
      loop: "{{ [profile] + (folders | default('')).split(',') | select | list }}"

    # A machine that is stuck (1) or has no GPU (3) still has a report to fetch.
    - name: Follow the profile
      ansible.builtin.command:
        argv: >-
          {{ [binary, 'setup', '--yes', '--json', '--profile', folder ~ '/' ~ profile | basename,
              '--name', inventory_hostname, '--report', report]
             + (['--install', install] if install is defined else [])
             + (['--shell-init'] if shell_init | default(false) | bool else []) }}
      register: run
      changed_when: run.stdout != '' and (run.stdout | from_json).changed
      failed_when: run.rc not in [0, 1, 3]

    - name: Fetch the report
      ansible.builtin.fetch:
        src: "{{ report }}"
        dest: "{{ [here, reports | default('reports')] | path_join }}/"
        flat: true
      changed_when: false

    - name: Fail where the machine is stuck
      ansible.builtin.fail:
        msg: "{{ (run.stdout | from_json).findings[0].message if run.stdout else run.stderr }}"
      when: run.rc | default(0) == 1
