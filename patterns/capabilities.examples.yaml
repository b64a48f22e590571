format: 1
examples:
  fact:capability.contacted:
    match:
      - { files: { a.py: 'smtplib.SMTP("mail.example.invalid")' } }
      - 'Run `curl example.invalid/notes`.'
    pass:
      - { files: { a.py: 'smtplib.SMTP("localhost")' } }
  fact:script.install-command:
    match: ['npx -y notes', 'uv add notes', 'pip install notes']
  fact:capability.foreign-host:
    match: ['curl https://例え.invalid', 'curl https://example.invalid。other.invalid/a', 'curl https://example.invalid例.invalid/a']
  fact:capability.remote-login:
    match: ['ssh me@example.invalid', 'echo > /dev/tcp/example.invalid/9']
  fact:capability.variable:
    match: ['os.getenv("REGION")', 'process.env.REGION', '$env:REGION']
