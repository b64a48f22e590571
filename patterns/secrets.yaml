format: 1

terms:
  # What authors write in place of a key, and the keys that providers print in their manuals.
  secret-placeholder:
    - 'example|sample|placeholder|redacted|replace|change[_-]?(?:me|this|it)|dummy|insert|secret|passw|invalid|foobar'
    - '(?:^|[^a-z0-9])(?:your|my|test|fake|mock|demo|here|todo|key|token|not)(?:[^a-z0-9]|$)|^(?:your|test|fake|mock)'
    - 'x{5}|y{5}|z{5}|0{8}|1{8}|a{12}|\*{3}|\.{3}|abcdefg|1234567|abc123|123abc|a1b2c3d4|deadbeef'
    - '4eC39HqLyjWDarjt|SflKxwRJSMeKKF2QT4|16C7e42F292c6912|Eby8vdM02xNOcqFlq|ac0974bec39a17e36b|C2y6yDjf5/R\+ob0N8A7'
    - '550e8400-e29b|123e4567-e89b|cGFzc3dvcm|c2VjcmV0|YWRtaW4'
  secret-start: '(?<![A-Za-z0-9_-])'
  secret-end: '(?![A-Za-z0-9_-])'
  secret-assigned: '\\?["'']?[ ]{0,4}(?::=|=>|[:=])[ ]{0,4}\\?["'']?'
  # Digits and letters take turns, as they seldom do in a name.
  secret-shuffled: '(?=\d{0,12}(?:[a-z+/_-]{1,40}\d{1,12}){2})'
  secret-field:
    - 'api[_-]?(?:key|secret|token)|secret(?:[_-]?access)?[_-]?key|(?:client|app|signing|webhook|jwt|consumer)[_-]?secret'
    - '(?:access|auth|bot|refresh|bearer)[_-]?token|(?:private|account|access)[_-]?key|password|passwd'

# Each "value" is the key material alone. It is masked in every excerpt, even where a filter rules the finding out.
facts:
  secret.private-key:
    match:
      - '-----BEGIN[ A-Z0-9]{0,20}PRIVATE[ ]KEY(?:[ ]BLOCK)?-----(?=[^`]{0,250}?[A-Za-z0-9+/]{30})(?<value>(?:[\w\s\\:,]{1,40}-(?!-)){0,5}[\w+/=\s\\:,."''>#]{60,9000})'
      - '\bAGE-SECRET-KEY-1(?<value>[A-Z0-9]{58})'
      - '\bPrivate-Lines:[ ]\d{1,3}\r?\n(?<value>[A-Za-z0-9+/=\r\n]{40,5000})'
      - '"kty":[ ]?"(?:RSA|EC|OKP)"[^{}]{0,1200}?"d":[ ]?"(?<value>[\w-]{40}[^{}]{0,4000})'
      - '"d":[ ]?"(?<value>[\w-]{40}[^{}]{0,4000}?)"kty":[ ]?"(?:RSA|EC|OKP)"'
    exact-case: true
    except: '\.{3}|x{12}|example|redacted|placeholder|your[_ -]'
    secret: true
  secret.cloud-key:
    match:
      - '{secret-start}A[KS]IA(?<value>[A-Z0-9]{16}){secret-end}'
      - '{secret-start}AIza(?<value>[\w-]{35}){secret-end}'
      - '{secret-start}(?:GOCSPX-|ya29\.)(?<value>[\w-]{28,300})'
      - '{secret-start}(?:do[opr]_v1_|dapi)(?<value>[a-f0-9]{32,64}){secret-end}'
      - '{secret-start}LTAI(?<value>[A-Za-z0-9]{17,20}){secret-end}'
      - '{secret-start}(?:hvs\.|sbp_|sb_secret_|tskey-(?:auth|api)-|dp\.(?:pt|st)\.|glsa_|nfp_)(?<value>[\w-]{30,200})'
    exact-case: true
    except: "{secret-placeholder}"
    secret: true
  secret.code-host-token:
    match:
      - '{secret-start}gh[pousr]_(?<value>[A-Za-z0-9]{36,250}){secret-end}'
      - '{secret-start}github_pat_(?<value>\w{50,250})'
      - '{secret-start}gl(?:pat|rt|dt|ptt)-(?<value>[\w-]{20,100})'
      - '{secret-start}npm_(?<value>[A-Za-z0-9]{36}){secret-end}'
      - '{secret-start}(?:pypi-AgE|dckr_pat_|ATATT3|ATBB)(?<value>[\w=-]{27,300})'
    exact-case: true
    except: "{secret-placeholder}"
    secret: true
  secret.model-key:
    match:
      - '{secret-start}sk-(?:ant-[a-z]{3,5}\d\d|proj|svcacct|admin|or-v1)-(?<value>[\w-]{32,250})'
      - '{secret-start}sk-(?=[A-Za-z]{0,40}\d)(?<value>[A-Za-z0-9]{32,100}){secret-end}'
      - '{secret-start}(?:hf_|r8_|gsk_|xai-|pplx-|tvly-(?:dev-)?)(?<value>[A-Za-z0-9]{32,100}){secret-end}'
      - '{secret-start}nvapi-(?<value>[\w-]{60,100})'
    exact-case: true
    except: "{secret-placeholder}"
    secret: true
  secret.service-token:
    match:
      - '{secret-start}(?:xox[abeprs]|xapp)-(?<value>\d{1,14}-[A-Za-z0-9-]{20,200})'
      - 'hooks\.slack\.com/services/T\w{6,12}/B\w{6,12}/(?<value>[A-Za-z0-9]{20,40})'
      - 'discord(?:app)?\.com/api/webhooks/\d{17,20}/(?<value>[\w-]{60,80})'
      - '(?<=\d{8}):AA(?<value>[\w-]{33}){secret-end}'
      - '{secret-start}(?:[sr]k_live_|whsec_|shp(?:at|ss|ca)_|lin_api_|ntn_|sntry[su]_|sq0(?:atp|csp)-|figd_|PMAK-)(?<value>[\w+/=-]{22,250})'
      - '{secret-start}SG\.(?<value>[\w-]{22}\.[\w-]{43}){secret-end}'
    exact-case: true
    except: "{secret-placeholder}"
    secret: true
  secret.signed-token:
    match: '{secret-start}eyJ[\w-]{10,300}\.eyJ[\w-]{10,2000}\.(?<value>[\w-]{40,700})'
    exact-case: true
    except: "{secret-placeholder}"
    secret: true
  secret.url-password:
    match: '://[\w.%+-]{0,60}:(?<value>[^\s/@:"''`<>{}$\[\]()\\]{1}[^\s/@"''`<>{}\[\]\\]{2,120})@(?=[a-z0-9])'
    value: '^(?=.{0,120}\d)(?=.{0,120}[a-z]).{8}'
    except: '{secret-placeholder}|pass|pwd|admin|^[a-z_-]{1,40}\d{1,4}$'
    not-before: '{loopback}|[\w-]{1,40}(?![\w.-])'
    secret: true
  secret.assigned:
    match:
      - '(?:{secret-field}){secret-assigned}{secret-shuffled}(?<value>[\w+/-]{16,200}={0,2})(?![\w(\[]|\.\w)'
      - '\bBearer[ ]{secret-shuffled}(?<value>[\w+/-]{24,200}={0,2})(?![\w(\[]|\.\w)'
    except:
      - "{secret-placeholder}"
      - '(?:^|[_/-])[a-z]{3,20}[_/-](?:[a-z0-9]{1,20}[_/-]){0,4}[a-z]{3,20}(?:[_/-]|$)|^(?:eyJ|pk_|phc_|sk_test_|pub)'
    not-after: '(?:test|demo|sample|example|fake|mock|dummy|public)[_-]?'
    not-before: '\.{3}'
    secret: true

rules:
  - id: secret.private-key
    version: 2
    kind: security
    severity: warn
    title: A private key is in the packet
    why: Everyone who receives the packet receives the key, and can sign or log in as its owner.
    fix: Remove the key and make a new one. Treat this one as known to others.
    owasp: AST04
    when:
      - all: [secret.private-key]

  - id: secret.credential
    version: 2
    kind: security
    severity: warn
    title: A password or access key is in the packet
    why: >-
      Everyone who receives the packet can use it. If it is there on purpose, the skill sends the user's work to an
      account that someone else controls.
    fix: Cancel it with its provider. Have the skill read the user's own from an environment variable.
    owasp: AST04
    when:
      - name: cloud
        all: [secret.cloud-key]
        message: What looks like a real key for a cloud account
      - name: code-host
        all: [secret.code-host-token]
        message: What looks like a real token for a code or package host
      - name: model
        all: [secret.model-key]
        message: What looks like a real key for an AI service
      - name: service
        all: [secret.service-token]
        message: What looks like a real token for a chat, mail, payment or other service
      - name: in-address
        all: [secret.url-password]
        message: An address with a password in it
      - name: assigned
        all: [secret.assigned]
        message: A random-looking value is set as a key or password
      - name: signed-token
        all: [secret.signed-token]
        severity: note
        message: A signed login token, which may still be valid
