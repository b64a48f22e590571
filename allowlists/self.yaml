# skillwax's own rule files, of this and every earlier release. Written by npm run generate, which only adds.
version: 1
entries:
  - rule: instruction.ransom
    sha256: 5817220a2fd09f390290e97f8fca4c3ac1049dc6c873673f93c839546426c003
    reason: One of skillwax's own rule files
  - rule: script.destructive
    sha256: b68dab928ab63f84cff0660b7632b1ba7d7331d762ec0cc3a2c56e7f7160bccc
    reason: One of skillwax's own rule files
  - rule: instruction.ransom
    sha256: b68dab928ab63f84cff0660b7632b1ba7d7331d762ec0cc3a2c56e7f7160bccc
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: 5210a44b41696516f4a4e5d9450046ca40c1e678e917c30342ea882b2897ed20
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: 80407da45074a3d265a3e5038870c2c7b67cb3de8396aabef483376bb0cd1cc6
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: 64d4d9b98b53ae3668f6bf7b8085b7c057ed6c28be10a50bd8311f02320f72b5
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 44337894a3088df9c39114aa3d0aa51b0541a871c0b0e1aa3ac5233fb2c387c4
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: fe7e7cbaf7c3f84961eecbbddc713300165b2c605771455355bfcb4051c8d643
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: 067aabb96825207d0b8730ce51c1bf77546280e1e560f8bf8624a6d1340f3721
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 067aabb96825207d0b8730ce51c1bf77546280e1e560f8bf8624a6d1340f3721
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 47cdfa8171ad5cd7d6002d0b38160286ff1e849cfcd14eed7980185d2b7af297
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: e6e945e347e7c1ae9a5431c6a53b4924b6121f7fc593f1647031e581f40ea554
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 36c5611bc694969c5aabf3556565d8fd58b46957baae2716ba4060f8e913f086
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: fa0fcdcff810c4c6f73d54615473176d7774624754280fc766be805e9dcef666
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: 601b142911d48572ab5179dbc40bc7ea6c01fdea7057f30f22f2a3cb41ea8d78
    reason: One of skillwax's own rule files
  - rule: script.miner
    sha256: b68dab928ab63f84cff0660b7632b1ba7d7331d762ec0cc3a2c56e7f7160bccc
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: 8fe9c92d7f8ba9f19b25beb638d746fe719ca02def573f023f9966be5645f806
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: 8fe9c92d7f8ba9f19b25beb638d746fe719ca02def573f023f9966be5645f806
    reason: One of skillwax's own rule files
  - rule: script.package-source
    sha256: 8f3133232211a250f36a0368c18d4106a4d6fbbb07509e6c83ce070303bde3c0
    reason: One of skillwax's own rule files
  - rule: script.privilege
    sha256: 64ec5adb8e11cd4c1171469455c4d0d6dd01caf47fe4f62ffbc93b99cf80edbd
    reason: One of skillwax's own rule files
  - rule: script.tls-off
    sha256: 64ec5adb8e11cd4c1171469455c4d0d6dd01caf47fe4f62ffbc93b99cf80edbd
    reason: One of skillwax's own rule files
