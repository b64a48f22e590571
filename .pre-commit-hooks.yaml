- id: skillwax-check
  name: skillwax check
  description: Scans the repository's skills, and says where each will load.
  entry: skillwax check
  language: system
  args: ["."]
  pass_filenames: false
  always_run: true
