# skillwax's own rule files, of this and every earlier release. Written by npm run generate, which only adds.
version: 1
entries:
  - rule: instruction.ransom
    sha256: 5817220a2fd09f390290e97f8fca4c3ac1049dc6c873673f93c839546426c003
    reason: One of skillwax's own rule files
  - rule: script.destructive
    sha256: a2cd9eed4202849551584a7136a7b76ea879b502a980e911151374d98ed71ae6
    reason: One of skillwax's own rule files
  - rule: instruction.ransom
    sha256: a2cd9eed4202849551584a7136a7b76ea879b502a980e911151374d98ed71ae6
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: f855583e03a1ca9d4a20cf59f3b23f19d249b0632929765773c382d18f048af7
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: 80407da45074a3d265a3e5038870c2c7b67cb3de8396aabef483376bb0cd1cc6
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: 2eb0f5fc8f8f6a7e57edcbd8a3ecb17f614f47bc5e15d52d7f3306cf5a4a3f97
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 44337894a3088df9c39114aa3d0aa51b0541a871c0b0e1aa3ac5233fb2c387c4
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: 04e74fb6abfbfb5374803067bd8c4ac9e2cdb243b4984d4a1be00c4bf35a91f6
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: 90682e52b5edb0f8da7974e18b28b4c069984bf4c08a0bc9c0a54348aab59f22
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 90682e52b5edb0f8da7974e18b28b4c069984bf4c08a0bc9c0a54348aab59f22
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 47cdfa8171ad5cd7d6002d0b38160286ff1e849cfcd14eed7980185d2b7af297
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: e6e945e347e7c1ae9a5431c6a53b4924b6121f7fc593f1647031e581f40ea554
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 71f26ba57055dfe80111bbd7a79e46a86ca6e43e442c2b44eee49609083521ab
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 75e815150a5b12a325183a6f1815a3e8cc897d39890869140664d8d1a6c76c3f
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: 5fed44102355a3d33d72c3a4b544f47d90c481af19d7d77c11b644e8c816e217
    reason: One of skillwax's own rule files
  - rule: script.miner
    sha256: a2cd9eed4202849551584a7136a7b76ea879b502a980e911151374d98ed71ae6
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: 79d56a488131da9c40e0ebbe6dba47886a29607c432aff6c9090761a7997b053
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: 79d56a488131da9c40e0ebbe6dba47886a29607c432aff6c9090761a7997b053
    reason: One of skillwax's own rule files
  - rule: script.package-source
    sha256: a269e9a2de92ad201dde67f56ec15457c958cee21753483aafb0e7c6176a75fb
    reason: One of skillwax's own rule files
  - rule: script.privilege
    sha256: a259dd95f8b0599c75d98be1c8dcb697dac45ec1c900948e26d1beb651e462d8
    reason: One of skillwax's own rule files
  - rule: script.tls-off
    sha256: a259dd95f8b0599c75d98be1c8dcb697dac45ec1c900948e26d1beb651e462d8
    reason: One of skillwax's own rule files
