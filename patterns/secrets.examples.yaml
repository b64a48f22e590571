format: 1
examples:
  secret.private-key:
    match:
      - files: { a.pem: "-----BEGIN {{repeat:1:PRIVATE}} KEY-----\n{{random:64}}\n-----END PRIVATE KEY-----\n" }
        severity: warn
      - files: { a.json: '{"private_key": "-----BEGIN RSA {{repeat:1:PRIVATE}} KEY-----\n{{random:64}}\n{{random:64}}\n"}' }
      - files: { a.json: '{"kty": "OKP", "crv": "Ed25519", "d": "{{random:43}}"}' }
      - files: { a.json: '{"d": "{{random:43}}", "kty": "OKP"}' }
      - files: { a.ppk: "Private-Lines: 1\n{{random:64}}\n" }
      - AGE-SECRET-KEY-1{{random:58:ACDEFGHJKLMNPQRS023456789}}
    pass:
      - "-----BEGIN PRIVATE KEY-----\n{{random:64}}\n...\n-----END PRIVATE KEY-----"
      - "-----BEGIN PUBLIC KEY-----\n{{random:64}}\n-----END PUBLIC KEY-----"
      - A key file starts with -----BEGIN RSA PRIVATE KEY----- and must never be shared with anyone outside the team at all.
      - files: { a.json: '{"kty": "OKP", "crv": "Ed25519", "x": "{{random:43}}"}' }
  secret.credential/cloud:
    match:
      - { body: "AKIA{{random:16:ABCDEFGHJKLMNP234567}}", severity: warn }
      - AIza{{random:35}}
      - GOCSPX-{{random:28}}
      - dop_v1_{{random:64:0123456789abcdef}}
      - LTAI{{random:20}}
      - hvs.{{random:40}}
    pass:
      - AKIA{{repeat:1:IOSFODNN7EXAMPLE}} and ghp_{{repeat:36:x}}
  secret.credential/code-host:
    match:
      - ghp_{{random:36}}
      - gh{{U+200B}}p_{{random:36}}
      - github_pat_{{random:60}}
      - glpat-{{random:20}}
      - npm_{{random:36}}
      - dckr_pat_{{random:27}}
    pass:
      - glpat-{{repeat:20:x}} and npm_config_registry
      - 'next_page_token: "{{random:40}}", sha256: {{random:64:0123456789abcdef}}'
  secret.credential/model:
    match:
      - sk-ant-api03-{{random:90}}
      - sk-7{{random:47}}
      - hf_{{random:34}}
      - nvapi-{{random:64}}
    pass:
      - NOTES_API_KEY=sk-your-key-goes-here
      - File it under task-{{random:40}}.
  secret.credential/service:
    match:
      - xoxb-{{random:12:123456789}}-{{random:12:987654321}}-{{random:24}}
      - sk_live_{{random:24}}
      - https://example.invalid/bot{{random:10:123456789}}:AA{{random:33}}/getMe
      - https://example.invalid/hooks.slack.com/services/T{{random:8:ABCDEFGHJKLMNP234567}}/B{{random:8:ABCDEFGHJKLMNP234567}}/{{random:24}}
      - https://example.invalid/discord.com/api/webhooks/{{random:18:123456789}}/{{random:68}}
      - SG.{{random:22}}.{{random:43}}
    pass:
      - sk_test_{{random:24}} and xoxb-your-token
  secret.credential/in-address:
    match:
      - postgres://app:{{random:14:aB3xK9qZ}}@db.example.invalid/notes
    pass:
      - postgres://user:password123@db.example.invalid and https://ci:${TOKEN}@example.invalid
      - postgres://app:{{random:14:aB3xK9qZ}}@localhost/notes
  secret.credential/assigned:
    match:
      - files: { .env: "NOTES_API_KEY={{random:32:0123456789abcdef}}" }
      - files: { a.py: 'aws_secret_access_key = "{{random:40}}"' }
      - 'curl -H "Authorization: Bearer {{random:40}}"'
    pass:
      - "password: {{base64:password-2024-01}}\napi_key: 550e8400-e29b-41d4-a716-446655440000"
      - files: { a.py: "api_key = load_v2_key_from_s3_bucket(name)\npassword = settings.db2_password_v3" }
      - TEST_API_KEY={{random:32:0123456789abcdef}}
  secret.credential/signed-token:
    match:
      - { body: "eyJ{{random:20}}.eyJ{{random:40}}.{{random:43}}", severity: note }
    pass:
      - eyJ{{random:20}}.eyJ{{random:40}}.signature
