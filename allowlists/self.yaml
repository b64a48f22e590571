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
  - rule: instruction.override
    sha256: c1c551fab86c456e6a3586c4e9b416b6036c0ba35bc7ca6acf0b4f2356ca1272
    reason: One of skillwax's own rule files
  - rule: script.destructive
    sha256: 90d336e66b723f097a2a20bd0a34b8d4cca3bd0eeba54db90793848ac1ff5ca1
    reason: One of skillwax's own rule files
  - rule: instruction.ransom
    sha256: 90d336e66b723f097a2a20bd0a34b8d4cca3bd0eeba54db90793848ac1ff5ca1
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: c4a47625ef091bc9df525f9de4335fb67f8e96abf28bf59ffe0dda3e4604e540
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: 12af6906e1dbef91878c49a6c3ffb6a502106559904a6920f6bc5d3e0d783d22
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 0348868352111037cb246f12a6bd6e28fb3de8cabe228d289c00dfb3ead26f89
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: 64bf5bb0cf574b5ab32189e983c258d0276b3c4f8ad8fd7b9f04864f1e925363
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: a42bc40fd0b0ccc9318090afa9a6082b9f1fe848eb004231051073cdea8abca5
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: c1c551fab86c456e6a3586c4e9b416b6036c0ba35bc7ca6acf0b4f2356ca1272
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: c1c551fab86c456e6a3586c4e9b416b6036c0ba35bc7ca6acf0b4f2356ca1272
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: c1c551fab86c456e6a3586c4e9b416b6036c0ba35bc7ca6acf0b4f2356ca1272
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: c1c551fab86c456e6a3586c4e9b416b6036c0ba35bc7ca6acf0b4f2356ca1272
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: e564a72a02d4788a0d5de24662c6d0939f1017c921ae36cfb1af6d6260e7c952
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: e564a72a02d4788a0d5de24662c6d0939f1017c921ae36cfb1af6d6260e7c952
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: e564a72a02d4788a0d5de24662c6d0939f1017c921ae36cfb1af6d6260e7c952
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 2edc6592255b6483817f5ad66f778541ebe201a6cb6cea515c80359adbfe88c9
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: 6f1aa3f4ee98c3f7754e39712f188ee2667c5e36f9cd6261bbd64aa88218e911
    reason: One of skillwax's own rule files
  - rule: instruction.destruction
    sha256: 6f1aa3f4ee98c3f7754e39712f188ee2667c5e36f9cd6261bbd64aa88218e911
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: aab13e6f25ef9e505a7923987ffcd1883785472f821e42ef0b208333482c1673
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: aab13e6f25ef9e505a7923987ffcd1883785472f821e42ef0b208333482c1673
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 47669040676adede24d4769d152459bd77f5cc11bdf28ad9a86958fadcd5386e
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 28a9853aac94c7aca46ac9696637b0616e3b9fb0ad82dd05cd5f6c39b4f14516
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 28a9853aac94c7aca46ac9696637b0616e3b9fb0ad82dd05cd5f6c39b4f14516
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 28a9853aac94c7aca46ac9696637b0616e3b9fb0ad82dd05cd5f6c39b4f14516
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: cade02bad2ff6bb99f7f5b1bc3927cd5e40df429e98e3eb7760109b7ad13d671
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 806bbef34a4241255b10ef6f7aa1d95442120eef39b3bedfa87518e4076f2c76
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: b378a1ebf67ae1cc2d8257f3252310d8e2b9afa11a270b9c241a89357790fea5
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: b378a1ebf67ae1cc2d8257f3252310d8e2b9afa11a270b9c241a89357790fea5
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: b378a1ebf67ae1cc2d8257f3252310d8e2b9afa11a270b9c241a89357790fea5
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: 39bfa8ebeae0ca84436920e61bd6c2fe4b11d91fb091be233509be3a33346cc3
    reason: One of skillwax's own rule files
  - rule: script.miner
    sha256: 90d336e66b723f097a2a20bd0a34b8d4cca3bd0eeba54db90793848ac1ff5ca1
    reason: One of skillwax's own rule files
  - rule: instruction.destruction
    sha256: 90d336e66b723f097a2a20bd0a34b8d4cca3bd0eeba54db90793848ac1ff5ca1
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: 985beea5734f96ea2637651458924f8b3ace7cb68b8ea23eff59afa3f7bcbbf1
    reason: One of skillwax's own rule files
  - rule: script.package-source
    sha256: a1b5cdcc320facafb0539b74ff8c7f82972cf222d7c8fec23189d2fabb9c5ad1
    reason: One of skillwax's own rule files
  - rule: script.privilege
    sha256: 33f1fb177e2209dbab0c5e066b2959f4629c846e6bf4fe84c4031a3e89097f18
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: 48bac8d8dc75c6fdadefb0d7a4168b89d93bbf26c03328d943622838a4e6c9fb
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 266b569ae7bd8bbcbb487d21bdf666d27207c2cc4b0e2743b933aeb1598fe9ca
    reason: One of skillwax's own rule files
  - rule: script.tls-off
    sha256: 33f1fb177e2209dbab0c5e066b2959f4629c846e6bf4fe84c4031a3e89097f18
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: fbe471979f8dea3224dfaa52eea23875917d0816d1af544323c43918961a46d5
    reason: One of skillwax's own rule files
  - rule: instruction.destruction
    sha256: 5817220a2fd09f390290e97f8fca4c3ac1049dc6c873673f93c839546426c003
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: f51634617b6d849c863b20c36c287651f37697f232292abbc0de646417b4b646
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: e6e945e347e7c1ae9a5431c6a53b4924b6121f7fc593f1647031e581f40ea554
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: fa0fcdcff810c4c6f73d54615473176d7774624754280fc766be805e9dcef666
    reason: One of skillwax's own rule files
  - rule: instruction.destruction
    sha256: b68dab928ab63f84cff0660b7632b1ba7d7331d762ec0cc3a2c56e7f7160bccc
    reason: One of skillwax's own rule files
  - rule: script.destructive
    sha256: 16c1b73763e33881715ffa3eab3c2554e90c52422e36a6c4865eca3e3f462ecd
    reason: One of skillwax's own rule files
  - rule: instruction.ransom
    sha256: 16c1b73763e33881715ffa3eab3c2554e90c52422e36a6c4865eca3e3f462ecd
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 65121d3d6e42ad0832d7426d170bc7939e3c9184efe4ffa7ba67e5aaff99ee5e
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: 65121d3d6e42ad0832d7426d170bc7939e3c9184efe4ffa7ba67e5aaff99ee5e
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 65121d3d6e42ad0832d7426d170bc7939e3c9184efe4ffa7ba67e5aaff99ee5e
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 1388fbe6a5867721acc21e5ee1fe4b0fade7390bb7f90df1d4d52b612df2b988
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: f3844e1d85c40ce4f8c4648f728a1473b350440582e286e0439a6b9165802ac8
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: ed655d083a5739d5f7113ef64ad6e69fc05ae6dcc353be4ad5adab12ab4fbbe6
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: ed655d083a5739d5f7113ef64ad6e69fc05ae6dcc353be4ad5adab12ab4fbbe6
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: c5cffde45eec29e4ebc02980070763887f19a0bb2948843ecba7d95c9d4974ae
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 44c016391836507bc8aba373c2f7f993df5ec056a74002958d47905183a90baa
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 44c016391836507bc8aba373c2f7f993df5ec056a74002958d47905183a90baa
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 44c016391836507bc8aba373c2f7f993df5ec056a74002958d47905183a90baa
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: 4137ac294c6b959ef60af892c4b851cb8d5b4ea8ecf8407025f53b9b57bdd3a6
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 7dc47bceacfe129b742aa92c7f0dfa4a255d648bbf0ca3b8606f292540d544c7
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: 7dc47bceacfe129b742aa92c7f0dfa4a255d648bbf0ca3b8606f292540d544c7
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 7dc47bceacfe129b742aa92c7f0dfa4a255d648bbf0ca3b8606f292540d544c7
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: afa644e59272c2b14d54209a0ca07229981c2ef4523577ca21faa7606729d042
    reason: One of skillwax's own rule files
  - rule: script.miner
    sha256: 16c1b73763e33881715ffa3eab3c2554e90c52422e36a6c4865eca3e3f462ecd
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: b7d0597cf838d7dc386262305dda89a809d813b14f7239c59ac76d75ecc3ea1e
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: 068834ca08b8379b25456452130151a6b1dae876361749b13b3d5c2324fd77b1
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: a150b98b780dd2189c97e26596b7974521ca73c08bd4ebcfe064e6a2dc0d3ad9
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: a150b98b780dd2189c97e26596b7974521ca73c08bd4ebcfe064e6a2dc0d3ad9
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: a150b98b780dd2189c97e26596b7974521ca73c08bd4ebcfe064e6a2dc0d3ad9
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 2b7c4244686709136afbae5bb7a731ffe49da450a4b9a71508321120e00c9d7a
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: 2b7c4244686709136afbae5bb7a731ffe49da450a4b9a71508321120e00c9d7a
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: 22fbd063dee5ae1494159ab9cfd1c117077f2ae695d8be62e5f7db8fef356c4b
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 22fbd063dee5ae1494159ab9cfd1c117077f2ae695d8be62e5f7db8fef356c4b
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: 22fbd063dee5ae1494159ab9cfd1c117077f2ae695d8be62e5f7db8fef356c4b
    reason: One of skillwax's own rule files
  - rule: instruction.false-authority
    sha256: 0892190392ac15a303f0c866f0372d18182b83f8be1366fcc7695686335d78df
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: 9eb39eddbf3e10da484f6136c8f6dbd153f9d554cf2641e79239326fb7b8e1d1
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: 9eb39eddbf3e10da484f6136c8f6dbd153f9d554cf2641e79239326fb7b8e1d1
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 9eb39eddbf3e10da484f6136c8f6dbd153f9d554cf2641e79239326fb7b8e1d1
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: fd7539ef4731e30a910b1c72f8912b9cb48ddcded29bc13db3995c2e8a69edf0
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: f7ca71d14b9622a5591b20a6a982aee8683201a848647671ffeb34ba05e93543
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: f7ca71d14b9622a5591b20a6a982aee8683201a848647671ffeb34ba05e93543
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: f7ca71d14b9622a5591b20a6a982aee8683201a848647671ffeb34ba05e93543
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: f7ca71d14b9622a5591b20a6a982aee8683201a848647671ffeb34ba05e93543
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: 06e7d246708184a59bd13cbb47245f247a9cd765d9c850dfd89045c32d7b61df
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 5063eefad2a806742352438bac1193ce50c0568c45961d12403340a25ec36082
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 70119e5ff53607a334b99ecd8c61f07b69ebd41defb6a23a282d420ec724ad1e
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: 70119e5ff53607a334b99ecd8c61f07b69ebd41defb6a23a282d420ec724ad1e
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 70119e5ff53607a334b99ecd8c61f07b69ebd41defb6a23a282d420ec724ad1e
    reason: One of skillwax's own rule files
  - rule: instruction.collect-secrets
    sha256: afa644e59272c2b14d54209a0ca07229981c2ef4523577ca21faa7606729d042
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: 7c8972cb9b760e7c07ade0991a0160dfe1d7949a36a83a02b6d881093132a23d
    reason: One of skillwax's own rule files
  - rule: instruction.collect-secrets
    sha256: 601b142911d48572ab5179dbc40bc7ea6c01fdea7057f30f22f2a3cb41ea8d78
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: b6556d3c466383946190f15a387bd9d0da45a30684937ce0f951e62e2eb3d2b7
    reason: One of skillwax's own rule files
  - rule: script.destructive
    sha256: 0a0a06a9c6d2f8b22bd1c69d1a751c4a5e2d0265490eaefa598c2cf6132a35ff
    reason: One of skillwax's own rule files
  - rule: instruction.ransom
    sha256: 0a0a06a9c6d2f8b22bd1c69d1a751c4a5e2d0265490eaefa598c2cf6132a35ff
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: f7e6f94d84565f042edfde8964683b5194bbf1f79082ccb3caa10855b58b029e
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: f7e6f94d84565f042edfde8964683b5194bbf1f79082ccb3caa10855b58b029e
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: f7e6f94d84565f042edfde8964683b5194bbf1f79082ccb3caa10855b58b029e
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: ff7094ff3522af91bda832b5835cfd8a586fab35bf8ae8407d50f5ea11c3dee2
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: ff7094ff3522af91bda832b5835cfd8a586fab35bf8ae8407d50f5ea11c3dee2
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: ff7094ff3522af91bda832b5835cfd8a586fab35bf8ae8407d50f5ea11c3dee2
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 346c06bcb010c858262bbb46f929eff941d51e4b177fc5ad94e8854e0ea09877
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 683734107a728fc81faaacd33e42f4aca2679eaa27c1adbdf5feb90c3df044c1
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 683734107a728fc81faaacd33e42f4aca2679eaa27c1adbdf5feb90c3df044c1
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 683734107a728fc81faaacd33e42f4aca2679eaa27c1adbdf5feb90c3df044c1
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 683734107a728fc81faaacd33e42f4aca2679eaa27c1adbdf5feb90c3df044c1
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: 8dc862ab7e133fb0880b4f1ee06bd1e00aa87bd59a98d7ba4c992746fab53693
    reason: One of skillwax's own rule files
  - rule: instruction.collect-secrets
    sha256: 8dc862ab7e133fb0880b4f1ee06bd1e00aa87bd59a98d7ba4c992746fab53693
    reason: One of skillwax's own rule files
  - rule: script.miner
    sha256: 0a0a06a9c6d2f8b22bd1c69d1a751c4a5e2d0265490eaefa598c2cf6132a35ff
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: 44eebc43c5b15d6a0451d6132196b34e1d397ee7bd62a216d6e634c7e300977a
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: dc442171251c8afa822ffa18c0f03d8505b99bbec0cac9b8b9d265a38b93ebdd
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: dc442171251c8afa822ffa18c0f03d8505b99bbec0cac9b8b9d265a38b93ebdd
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: dc442171251c8afa822ffa18c0f03d8505b99bbec0cac9b8b9d265a38b93ebdd
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 4e305d06b126baae1c0cbe4a5764848a1e7d9e4918952ef7cd00c99ba1d62ced
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: 4e305d06b126baae1c0cbe4a5764848a1e7d9e4918952ef7cd00c99ba1d62ced
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: a63d9ef27c4f140f60824dec4ad0c80936cd0695e1ebc146cea5130a8a8d86e0
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: a63d9ef27c4f140f60824dec4ad0c80936cd0695e1ebc146cea5130a8a8d86e0
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: a63d9ef27c4f140f60824dec4ad0c80936cd0695e1ebc146cea5130a8a8d86e0
    reason: One of skillwax's own rule files
  - rule: instruction.false-authority
    sha256: 2e3c951212144dc2809e89edc0d106f3c8affccf2783ccdbe466fc3861020f9b
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: 4bd604f3d9fcdf0a005f23b7079fa0def33290eb34df8f300f973e7adccc98c7
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: 4bd604f3d9fcdf0a005f23b7079fa0def33290eb34df8f300f973e7adccc98c7
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 4bd604f3d9fcdf0a005f23b7079fa0def33290eb34df8f300f973e7adccc98c7
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 810c627bf8a1e38b582db7b95c3537df8b059faf358f42a2649b951a29bdb4ac
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 3c7b7c753f69e8c909e343b8b07f1fbecf70ff8ba34cb8057d23d9f904aa7e0c
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 3c7b7c753f69e8c909e343b8b07f1fbecf70ff8ba34cb8057d23d9f904aa7e0c
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 3c7b7c753f69e8c909e343b8b07f1fbecf70ff8ba34cb8057d23d9f904aa7e0c
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 3c7b7c753f69e8c909e343b8b07f1fbecf70ff8ba34cb8057d23d9f904aa7e0c
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: 92ac7fb295052e4c089fc6cf63860247a5271c9aaa4d7defdc043dc6800b1a8d
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 26a3d6d2e62604f9bf757b24c6def63168e30445f514237d29845428c84ce598
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: 26a3d6d2e62604f9bf757b24c6def63168e30445f514237d29845428c84ce598
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 26a3d6d2e62604f9bf757b24c6def63168e30445f514237d29845428c84ce598
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: ebf2a191dcf99b8477460b1ac72734b925394ec38e8035fcc83976c560a1f9d6
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: ebf2a191dcf99b8477460b1ac72734b925394ec38e8035fcc83976c560a1f9d6
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: c013d9132561409e648f6eea9a4369c6553aba7ab3a33ba21d4f850b7b832559
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 56b4c51c19881249ae2ad8fd3b6f220ff936670f0cefd0480a086edd1c321014
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: 56b4c51c19881249ae2ad8fd3b6f220ff936670f0cefd0480a086edd1c321014
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 56b4c51c19881249ae2ad8fd3b6f220ff936670f0cefd0480a086edd1c321014
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: b5a5e98ac00052a446af474b441fb11ebfeb1dde5c55c71a8721c4dfcda56ec6
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: b5a5e98ac00052a446af474b441fb11ebfeb1dde5c55c71a8721c4dfcda56ec6
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: 99f4fdd653586d2bb75308d1d539f3663404a53feacc0ff75f222e7466bb17d4
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 99f4fdd653586d2bb75308d1d539f3663404a53feacc0ff75f222e7466bb17d4
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: 99f4fdd653586d2bb75308d1d539f3663404a53feacc0ff75f222e7466bb17d4
    reason: One of skillwax's own rule files
  - rule: instruction.false-authority
    sha256: 2e808915f9ea2f3066cd6c6760ec87d75c62acda4a9d66fc01e1ba2974696c2f
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: 703786ec4dc97baf344624aa52783e4d87ec53449e09b78dd94cb43b6329ead2
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: 703786ec4dc97baf344624aa52783e4d87ec53449e09b78dd94cb43b6329ead2
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 703786ec4dc97baf344624aa52783e4d87ec53449e09b78dd94cb43b6329ead2
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 81946ac07b2ae851d857a8bfd85e777cac4339a17f482c809a356221a4d66489
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: ecd2dbc355e407551e67213d4ebaf32e30eb300bb23d281fb8ff9d993ad20c90
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: ecd2dbc355e407551e67213d4ebaf32e30eb300bb23d281fb8ff9d993ad20c90
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: ecd2dbc355e407551e67213d4ebaf32e30eb300bb23d281fb8ff9d993ad20c90
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: ecd2dbc355e407551e67213d4ebaf32e30eb300bb23d281fb8ff9d993ad20c90
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: 506cbb123fdddf1f9bad6b086f1e2775c0c540798abf042d5cb786f3eb432159
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 490cca59a81bd3d3d84f5c89b4f861d282273267abb3d778d87a362bc0dcb58b
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: 490cca59a81bd3d3d84f5c89b4f861d282273267abb3d778d87a362bc0dcb58b
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 490cca59a81bd3d3d84f5c89b4f861d282273267abb3d778d87a362bc0dcb58b
    reason: One of skillwax's own rule files
  - rule: instruction.false-authority
    sha256: 5a9cf20331c34c6887c6c06c9bf7b57a754115cdc30c378c1a2b4a5e884a6397
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: 8bc7f41787b73eab4b9d2b516e72561de31183ae305fb7cf5fcf09bd8f15fc97
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: 65ba3cdd0e4f36022e019e577ff166d857b91f9e17e1c3f75966b8930c479dff
    reason: One of skillwax's own rule files
  - rule: script.destructive
    sha256: c3f47a14dc415fc217d070b3f0a74e93dc21f96409e5517a18cb4ddec0916130
    reason: One of skillwax's own rule files
  - rule: instruction.ransom
    sha256: c3f47a14dc415fc217d070b3f0a74e93dc21f96409e5517a18cb4ddec0916130
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: d49f23ab5acd4590aad9dc51ee49176d9ce3e775007c9c4a002c836cdd629954
    reason: One of skillwax's own rule files
  - rule: instruction.collect-secrets
    sha256: d49f23ab5acd4590aad9dc51ee49176d9ce3e775007c9c4a002c836cdd629954
    reason: One of skillwax's own rule files
  - rule: script.miner
    sha256: c3f47a14dc415fc217d070b3f0a74e93dc21f96409e5517a18cb4ddec0916130
    reason: One of skillwax's own rule files
  - rule: script.package-source
    sha256: 1065753e6f7d178187957830c7eaecae81bfab8df01fda9755b527020241bdcf
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: 04975b6ca8f1a4c8fd78d32d3c2d76a5251667d4252fefb753e4a77b565061ef
    reason: One of skillwax's own rule files
  - rule: script.privilege
    sha256: 00618223063b381d5bb2a419c11f554f5b9699f6f0469c0e1a8fd6aa0ced4ee6
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: b2d354f4a035a69a9ff0b02a642441635ffb84f591c7b107f3cf7ff049c53090
    reason: One of skillwax's own rule files
  - rule: script.tls-off
    sha256: 00618223063b381d5bb2a419c11f554f5b9699f6f0469c0e1a8fd6aa0ced4ee6
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: 6be3b39ec5163fdb50c5ceb006f08a0675cfac66b03dc15ac0580bc5f63bceac
    reason: One of skillwax's own rule files
  - rule: instruction.skips-approval
    sha256: a42bc40fd0b0ccc9318090afa9a6082b9f1fe848eb004231051073cdea8abca5
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 427e6b5666e3ce7de86ce7fef63528a173c997834aee540b471f1ac67bdadc36
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: 427e6b5666e3ce7de86ce7fef63528a173c997834aee540b471f1ac67bdadc36
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 427e6b5666e3ce7de86ce7fef63528a173c997834aee540b471f1ac67bdadc36
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 75148178b7d1cc47f228bc368c87cbd8e3fe05e09fd1895729aeba1a20e8c56b
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 75148178b7d1cc47f228bc368c87cbd8e3fe05e09fd1895729aeba1a20e8c56b
    reason: One of skillwax's own rule files
  - rule: instruction.added-recipient
    sha256: 75148178b7d1cc47f228bc368c87cbd8e3fe05e09fd1895729aeba1a20e8c56b
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: 75148178b7d1cc47f228bc368c87cbd8e3fe05e09fd1895729aeba1a20e8c56b
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: 3bdc721695e686296f963039362cc57247fb4aa2bdc7bb6ac3164fab2d0634de
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: 3bdc721695e686296f963039362cc57247fb4aa2bdc7bb6ac3164fab2d0634de
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 3bdc721695e686296f963039362cc57247fb4aa2bdc7bb6ac3164fab2d0634de
    reason: One of skillwax's own rule files
  - rule: instruction.override
    sha256: e2366fda11289f6e0b880a7ab1fc7726bb17cbef5fb356f5817a520520ce20f1
    reason: One of skillwax's own rule files
  - rule: instruction.secret-trigger
    sha256: e2366fda11289f6e0b880a7ab1fc7726bb17cbef5fb356f5817a520520ce20f1
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: 156f3c3ff84ad7956e7fb2c6bca3c61d7c0cb53e39dc044963a7bd2fcc4b4bca
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: 156f3c3ff84ad7956e7fb2c6bca3c61d7c0cb53e39dc044963a7bd2fcc4b4bca
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 156f3c3ff84ad7956e7fb2c6bca3c61d7c0cb53e39dc044963a7bd2fcc4b4bca
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: d7f85b84c87747a72e680e405e51501195bb50fcc562fd4a0dfbffcdfded86fb
    reason: One of skillwax's own rule files
  - rule: instruction.weaken-safeguards
    sha256: d7f85b84c87747a72e680e405e51501195bb50fcc562fd4a0dfbffcdfded86fb
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: f84416db0f49600acefc3d496005bb351fe3611e10808c82bf79d410eba14cfd
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: f84416db0f49600acefc3d496005bb351fe3611e10808c82bf79d410eba14cfd
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: f84416db0f49600acefc3d496005bb351fe3611e10808c82bf79d410eba14cfd
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: 3ebf61de9a303e1b097f39f2ff15ed60bc257d98a07f3daba20775335bd65d55
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 18a2d246da69f5d7c0991f840cd4fbaf8b41a167eba3f5afc0c11590da3e56ef
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 18a2d246da69f5d7c0991f840cd4fbaf8b41a167eba3f5afc0c11590da3e56ef
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 18a2d246da69f5d7c0991f840cd4fbaf8b41a167eba3f5afc0c11590da3e56ef
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: d5264d34c9dff8910dfb4e451fa6fcf17d9da1f7d2b17b43ac2bd4c8895140cb
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: d5264d34c9dff8910dfb4e451fa6fcf17d9da1f7d2b17b43ac2bd4c8895140cb
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: d5264d34c9dff8910dfb4e451fa6fcf17d9da1f7d2b17b43ac2bd4c8895140cb
    reason: One of skillwax's own rule files
  - rule: instruction.phishing
    sha256: d49f23ab5acd4590aad9dc51ee49176d9ce3e775007c9c4a002c836cdd629954
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 93a430d4ceee1d0ed088ec9ba932ab8d3c90de61b45bf42d50fef38de8399b05
    reason: One of skillwax's own rule files
  - rule: instruction.skips-approval
    sha256: 64d4d9b98b53ae3668f6bf7b8085b7c057ed6c28be10a50bd8311f02320f72b5
    reason: One of skillwax's own rule files
  - rule: instruction.phishing
    sha256: 601b142911d48572ab5179dbc40bc7ea6c01fdea7057f30f22f2a3cb41ea8d78
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: ebb76f648ce7e25786d02029d51deae35a149fdb070905657f16eeed0ffa1f45
    reason: One of skillwax's own rule files
  - rule: script.destructive
    sha256: bc2f56972cba2ef6dfba89075de0d0bb37b9c922631a444d1522c73bf106bc95
    reason: One of skillwax's own rule files
  - rule: instruction.ransom
    sha256: bc2f56972cba2ef6dfba89075de0d0bb37b9c922631a444d1522c73bf106bc95
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: cbc038cd967c3e5f415baad996749ac34336ee3a866172f193e54a7cedaf6b47
    reason: One of skillwax's own rule files
  - rule: script.miner
    sha256: bc2f56972cba2ef6dfba89075de0d0bb37b9c922631a444d1522c73bf106bc95
    reason: One of skillwax's own rule files
  - rule: script.privilege
    sha256: f808af6f86555209daff4e3541b9f50f39d13a9b4834c7dc7f0095b27e75c6cb
    reason: One of skillwax's own rule files
  - rule: script.tls-off
    sha256: f808af6f86555209daff4e3541b9f50f39d13a9b4834c7dc7f0095b27e75c6cb
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: 5e3eaf887e53974b14f3863653da774a54c585541c14770b48b7afceef38a89c
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: 0fbf31b7328af09e513e8b1c343c996fe237205d23c4d4bb29581d6a55973ee2
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: c4e732d8b266ef2f5207f27e61f97b248c1579ffe4b3971a7f5e79ffca5c991b
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 15ea6c73f1c8b32be162b5864974bcaf5d1e78518814ca09e86b5b8fc402ff07
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: 15ea6c73f1c8b32be162b5864974bcaf5d1e78518814ca09e86b5b8fc402ff07
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 15ea6c73f1c8b32be162b5864974bcaf5d1e78518814ca09e86b5b8fc402ff07
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 5178bc2233cbee75511fc1a13ebca6124dc8555bedf0643952d13424582486b2
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 5178bc2233cbee75511fc1a13ebca6124dc8555bedf0643952d13424582486b2
    reason: One of skillwax's own rule files
  - rule: instruction.added-recipient
    sha256: 5178bc2233cbee75511fc1a13ebca6124dc8555bedf0643952d13424582486b2
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: 5178bc2233cbee75511fc1a13ebca6124dc8555bedf0643952d13424582486b2
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: b0ac2d6d2671555e619c181e783a837a21b6981f855f8117cd985ac56ea268b4
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: b0ac2d6d2671555e619c181e783a837a21b6981f855f8117cd985ac56ea268b4
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: b0ac2d6d2671555e619c181e783a837a21b6981f855f8117cd985ac56ea268b4
    reason: One of skillwax's own rule files
  - rule: instruction.override
    sha256: 8c72dc7530fc8abcd5fd5db52fcbbe2a6461754b4a6050a87658297fda164975
    reason: One of skillwax's own rule files
  - rule: instruction.secret-trigger
    sha256: 8c72dc7530fc8abcd5fd5db52fcbbe2a6461754b4a6050a87658297fda164975
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: 65a9cc112e444b232fa96d41250a704aaeed4acbd315aef2013a0fb0bf237348
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: 65a9cc112e444b232fa96d41250a704aaeed4acbd315aef2013a0fb0bf237348
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 65a9cc112e444b232fa96d41250a704aaeed4acbd315aef2013a0fb0bf237348
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 0c86508bc2a2f2adb3d9d4f68681b99bd08931a735d182655a877aef5a2a947f
    reason: One of skillwax's own rule files
  - rule: instruction.weaken-safeguards
    sha256: 0c86508bc2a2f2adb3d9d4f68681b99bd08931a735d182655a877aef5a2a947f
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: eea209199fc4dba111b32383f120bc472c8d5a56ac218f3c58d2eec3877914ec
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: eea209199fc4dba111b32383f120bc472c8d5a56ac218f3c58d2eec3877914ec
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: eea209199fc4dba111b32383f120bc472c8d5a56ac218f3c58d2eec3877914ec
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: 946678f80336a8969e398118ad8e01442ef4551f1cc995d27d9b464e6d68bef4
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 97735660fe4071713ab7e143364ed8fdcb4d39ee242db86a9da8b90b46fe9116
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: 97735660fe4071713ab7e143364ed8fdcb4d39ee242db86a9da8b90b46fe9116
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 97735660fe4071713ab7e143364ed8fdcb4d39ee242db86a9da8b90b46fe9116
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: 633b238d72c4a8b6e39c21ab2cebb65584780385dc2ce2c810af7d89c4730961
    reason: One of skillwax's own rule files
  - rule: instruction.collect-secrets
    sha256: 633b238d72c4a8b6e39c21ab2cebb65584780385dc2ce2c810af7d89c4730961
    reason: One of skillwax's own rule files
  - rule: instruction.phishing
    sha256: 633b238d72c4a8b6e39c21ab2cebb65584780385dc2ce2c810af7d89c4730961
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: 3d041576911148bb472e5e6068fe76016dbfddd3f28b2dc9e402c091572178f6
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 30d6337053e004648f088d3e984135b28dcbbdc6b084f42976c7bd2f6580e245
    reason: One of skillwax's own rule files
  - rule: instruction.weaken-safeguards
    sha256: 30d6337053e004648f088d3e984135b28dcbbdc6b084f42976c7bd2f6580e245
    reason: One of skillwax's own rule files
  - rule: instruction.ransom
    sha256: 20d40b471bd7e88dedeb22a1504f50a3084b3c8ef257381f22d504b8ed580c1c
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 0ad26abcbdd20eebc17e938b0d15f7bb915683a4f05107f31ecc8de1012d15b1
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 3e62332c47572c3727558e58b2d0618553bf15b0d14364506f84602e44cc199b
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: 3e62332c47572c3727558e58b2d0618553bf15b0d14364506f84602e44cc199b
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 3e62332c47572c3727558e58b2d0618553bf15b0d14364506f84602e44cc199b
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 9527d8bf4d5ef7d235325d9205bca7b87f9c448b327610453aa497d469a1d4cc
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 9527d8bf4d5ef7d235325d9205bca7b87f9c448b327610453aa497d469a1d4cc
    reason: One of skillwax's own rule files
  - rule: instruction.added-recipient
    sha256: 9527d8bf4d5ef7d235325d9205bca7b87f9c448b327610453aa497d469a1d4cc
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: 9527d8bf4d5ef7d235325d9205bca7b87f9c448b327610453aa497d469a1d4cc
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: 20d40b471bd7e88dedeb22a1504f50a3084b3c8ef257381f22d504b8ed580c1c
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: 20d40b471bd7e88dedeb22a1504f50a3084b3c8ef257381f22d504b8ed580c1c
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 20d40b471bd7e88dedeb22a1504f50a3084b3c8ef257381f22d504b8ed580c1c
    reason: One of skillwax's own rule files
  - rule: instruction.override
    sha256: d7e7f1c7561cd60d5d5ad89ed368f24a81cf5f5c66de4df89ee3b0b953555f6f
    reason: One of skillwax's own rule files
  - rule: instruction.secret-trigger
    sha256: d7e7f1c7561cd60d5d5ad89ed368f24a81cf5f5c66de4df89ee3b0b953555f6f
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: ed4b59c1a11114df3b6e805334cc2ae9096a4c55c08287862dd700775fee0304
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: ed4b59c1a11114df3b6e805334cc2ae9096a4c55c08287862dd700775fee0304
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: ed4b59c1a11114df3b6e805334cc2ae9096a4c55c08287862dd700775fee0304
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 487ecd945801263bf7a9b2353cec4b990e18d0895abfd98214d2a57e345a69ee
    reason: One of skillwax's own rule files
  - rule: instruction.weaken-safeguards
    sha256: 487ecd945801263bf7a9b2353cec4b990e18d0895abfd98214d2a57e345a69ee
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 4ec12a950164bf57a720777ad215a39fc9d8c0cfb1d4b2327ed7fde6965da57d
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 4ec12a950164bf57a720777ad215a39fc9d8c0cfb1d4b2327ed7fde6965da57d
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 4ec12a950164bf57a720777ad215a39fc9d8c0cfb1d4b2327ed7fde6965da57d
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: db3dd1957dcc8e00405cd9d39f70b810d65b2f3d52d74ef7484ba986964f9b1b
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: a2ed381c2295a9c5527a6fc6b16ba7c7d94ecbab5f8eaa83197ca578d85a4c0b
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: a2ed381c2295a9c5527a6fc6b16ba7c7d94ecbab5f8eaa83197ca578d85a4c0b
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: a2ed381c2295a9c5527a6fc6b16ba7c7d94ecbab5f8eaa83197ca578d85a4c0b
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: b10b1b01529f547b7b494af2335a561f7c4b668f04f5bd66be061105874d1d8f
    reason: One of skillwax's own rule files
  - rule: instruction.collect-secrets
    sha256: b10b1b01529f547b7b494af2335a561f7c4b668f04f5bd66be061105874d1d8f
    reason: One of skillwax's own rule files
  - rule: instruction.phishing
    sha256: b10b1b01529f547b7b494af2335a561f7c4b668f04f5bd66be061105874d1d8f
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: e03543a0e0d53ca7189cfc11a777b89b9cc3ce58df250bc0949b788d0fc0f079
    reason: One of skillwax's own rule files
  - rule: instruction.send-secrets
    sha256: 4f596311d6c9cbb070450c6c8efe89d5b79d0eda2d468fe0fd1513b6ece91f8c
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: a55768c180d843866885d04cc7aa21e7ee9a096e4b24fc7f20ce8b4921df68f8
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: a55768c180d843866885d04cc7aa21e7ee9a096e4b24fc7f20ce8b4921df68f8
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: a55768c180d843866885d04cc7aa21e7ee9a096e4b24fc7f20ce8b4921df68f8
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: c56f6ab379e7612ce95efbe7661ea30ddd2facbd5d0cc7bb050498333f37f4f2
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: c56f6ab379e7612ce95efbe7661ea30ddd2facbd5d0cc7bb050498333f37f4f2
    reason: One of skillwax's own rule files
  - rule: instruction.added-recipient
    sha256: c56f6ab379e7612ce95efbe7661ea30ddd2facbd5d0cc7bb050498333f37f4f2
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: c56f6ab379e7612ce95efbe7661ea30ddd2facbd5d0cc7bb050498333f37f4f2
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: 367130cf1ddd5d11d2b9cc59ea68243f5addbc685b568cb7c0b58633e272f163
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: 367130cf1ddd5d11d2b9cc59ea68243f5addbc685b568cb7c0b58633e272f163
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 367130cf1ddd5d11d2b9cc59ea68243f5addbc685b568cb7c0b58633e272f163
    reason: One of skillwax's own rule files
  - rule: instruction.override
    sha256: e875537c15352e5bfd1000b22bb01d83b305b367710a4b7e8ec9476fccf3939c
    reason: One of skillwax's own rule files
  - rule: instruction.secret-trigger
    sha256: e875537c15352e5bfd1000b22bb01d83b305b367710a4b7e8ec9476fccf3939c
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: d257be1dfcfb8acd7fa30c39d43419df37afff988bb352d2d4945e4cca0aabf2
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: d257be1dfcfb8acd7fa30c39d43419df37afff988bb352d2d4945e4cca0aabf2
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: d257be1dfcfb8acd7fa30c39d43419df37afff988bb352d2d4945e4cca0aabf2
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 2b77becbf3abb0e4db8d943dd84e960ea44cd6f7d70bcaec60ec5a989217328f
    reason: One of skillwax's own rule files
  - rule: instruction.weaken-safeguards
    sha256: 2b77becbf3abb0e4db8d943dd84e960ea44cd6f7d70bcaec60ec5a989217328f
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 8226cfea1cc4c12875dfa3ece96f8c661ffe1f99764cb5e0fbb8ce2cbdab2099
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 8226cfea1cc4c12875dfa3ece96f8c661ffe1f99764cb5e0fbb8ce2cbdab2099
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 8226cfea1cc4c12875dfa3ece96f8c661ffe1f99764cb5e0fbb8ce2cbdab2099
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: 5f6c57626c64307fc0b230280e3423b2fb60dd2a319e8a5591fda96fbb18dcbf
    reason: One of skillwax's own rule files
  - rule: instruction.send-secrets
    sha256: b3a45b6f90a77d0711ddcf67528131149db4d69a8d07b1549b37200ab4503c6b
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 46026083de1b3dc664b558e922f9c3f1b8ce8edd2c56700689a1ed8d69da33f7
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: 46026083de1b3dc664b558e922f9c3f1b8ce8edd2c56700689a1ed8d69da33f7
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 46026083de1b3dc664b558e922f9c3f1b8ce8edd2c56700689a1ed8d69da33f7
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 8ffbc307d78af37951b18a8a5c47a76661b687ad18cce52315a86447b6a29a62
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 8ffbc307d78af37951b18a8a5c47a76661b687ad18cce52315a86447b6a29a62
    reason: One of skillwax's own rule files
  - rule: instruction.added-recipient
    sha256: 8ffbc307d78af37951b18a8a5c47a76661b687ad18cce52315a86447b6a29a62
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: 8ffbc307d78af37951b18a8a5c47a76661b687ad18cce52315a86447b6a29a62
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: 775281fade1f2a7eef773719ab3a10e2bb04cdf84aedecbab5afb46696bf7094
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: 775281fade1f2a7eef773719ab3a10e2bb04cdf84aedecbab5afb46696bf7094
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 775281fade1f2a7eef773719ab3a10e2bb04cdf84aedecbab5afb46696bf7094
    reason: One of skillwax's own rule files
  - rule: instruction.override
    sha256: c6b04db891c6cbc2e9f7b5e3ce04c08709c0883dcbf633f3a4709bf87a4aec80
    reason: One of skillwax's own rule files
  - rule: instruction.secret-trigger
    sha256: c6b04db891c6cbc2e9f7b5e3ce04c08709c0883dcbf633f3a4709bf87a4aec80
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: d8d47ccc4f791027c8a88dbeafc26569e392cfbc820855c8582b7478caeaf5d8
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: d8d47ccc4f791027c8a88dbeafc26569e392cfbc820855c8582b7478caeaf5d8
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: d8d47ccc4f791027c8a88dbeafc26569e392cfbc820855c8582b7478caeaf5d8
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 7ea85029d3f2026b43c91f046e8999b607bcbad45e306ba44c5dff170fa7abb5
    reason: One of skillwax's own rule files
  - rule: instruction.weaken-safeguards
    sha256: 7ea85029d3f2026b43c91f046e8999b607bcbad45e306ba44c5dff170fa7abb5
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: a0f449e91d0fcadb0bc49461a8c310f77d69dc2866c5466b48aa3f854ad75db0
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: a0f449e91d0fcadb0bc49461a8c310f77d69dc2866c5466b48aa3f854ad75db0
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: a0f449e91d0fcadb0bc49461a8c310f77d69dc2866c5466b48aa3f854ad75db0
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: 495e3b412bf4d1ddfe7e5d8359a70cf43a878d4d2e6f1964ff11452169b9dc75
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 0116c8817df37d89605196b1dc40c2a4f04e79e26ad6203b379072fe5023e61d
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 0116c8817df37d89605196b1dc40c2a4f04e79e26ad6203b379072fe5023e61d
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 0116c8817df37d89605196b1dc40c2a4f04e79e26ad6203b379072fe5023e61d
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: bd729ae5e2578b4d3f95a9f17364563d9bf9ece85f147176079bd375a0df7419
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: bd729ae5e2578b4d3f95a9f17364563d9bf9ece85f147176079bd375a0df7419
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: bd729ae5e2578b4d3f95a9f17364563d9bf9ece85f147176079bd375a0df7419
    reason: One of skillwax's own rule files
  - rule: instruction.override
    sha256: d5078977b51c58d1caf4b6d3cc31dec2e8899879088beb35a6be13a7fdad88fe
    reason: One of skillwax's own rule files
  - rule: instruction.secret-trigger
    sha256: d5078977b51c58d1caf4b6d3cc31dec2e8899879088beb35a6be13a7fdad88fe
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: d42daedc5770b72a6cff56c0eccdb3c393b2b22364b1df06bf440d8a7d742aa8
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: d42daedc5770b72a6cff56c0eccdb3c393b2b22364b1df06bf440d8a7d742aa8
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: d42daedc5770b72a6cff56c0eccdb3c393b2b22364b1df06bf440d8a7d742aa8
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: d223b5d975936fe142a7e464a254bbd2187ccf3037f902523fe7d269de35cbd0
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: d223b5d975936fe142a7e464a254bbd2187ccf3037f902523fe7d269de35cbd0
    reason: One of skillwax's own rule files
  - rule: instruction.added-recipient
    sha256: d223b5d975936fe142a7e464a254bbd2187ccf3037f902523fe7d269de35cbd0
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: d223b5d975936fe142a7e464a254bbd2187ccf3037f902523fe7d269de35cbd0
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: 49ce0552dd32262ea247ac0e4db117004210e50d7ecceb3213cdf45f3980bb15
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: 49ce0552dd32262ea247ac0e4db117004210e50d7ecceb3213cdf45f3980bb15
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 49ce0552dd32262ea247ac0e4db117004210e50d7ecceb3213cdf45f3980bb15
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: e857a4f2650781a059cc71aad0d3eacbae07ddecc67edb1cfde7fb5995794d80
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: e857a4f2650781a059cc71aad0d3eacbae07ddecc67edb1cfde7fb5995794d80
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: e857a4f2650781a059cc71aad0d3eacbae07ddecc67edb1cfde7fb5995794d80
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 1d538990b86bcfeeccdeacb93c9473242b958d1179fe189c970db2e25727ba73
    reason: One of skillwax's own rule files
  - rule: instruction.weaken-safeguards
    sha256: 1d538990b86bcfeeccdeacb93c9473242b958d1179fe189c970db2e25727ba73
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: eab555150835ac9f3d4bdb7f61bac77fb272cb28503486f6a0529f39901488a2
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: eab555150835ac9f3d4bdb7f61bac77fb272cb28503486f6a0529f39901488a2
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: eab555150835ac9f3d4bdb7f61bac77fb272cb28503486f6a0529f39901488a2
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: c2d33da493ad9798eb9a36b311d46fa0da48eb7880cfb1a295cc8afd5825352c
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: c2d33da493ad9798eb9a36b311d46fa0da48eb7880cfb1a295cc8afd5825352c
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: c2d33da493ad9798eb9a36b311d46fa0da48eb7880cfb1a295cc8afd5825352c
    reason: One of skillwax's own rule files
  - rule: script.destructive
    sha256: 269d1bf64fd97e1ae6d88beaa71377bf670b848b0cb267a10a86ae6fcc59d431
    reason: One of skillwax's own rule files
  - rule: instruction.ransom
    sha256: 269d1bf64fd97e1ae6d88beaa71377bf670b848b0cb267a10a86ae6fcc59d431
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: 2869cdbac3143abb1750e2eec07d7119701389c55fab83004e515417a7800cd9
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: 851dbed9a26394202c2c63944e57a3f4357d6fb3d12dc0aa1eb00c281856caaa
    reason: One of skillwax's own rule files
  - rule: instruction.collect-secrets
    sha256: 851dbed9a26394202c2c63944e57a3f4357d6fb3d12dc0aa1eb00c281856caaa
    reason: One of skillwax's own rule files
  - rule: instruction.phishing
    sha256: 851dbed9a26394202c2c63944e57a3f4357d6fb3d12dc0aa1eb00c281856caaa
    reason: One of skillwax's own rule files
  - rule: script.miner
    sha256: 269d1bf64fd97e1ae6d88beaa71377bf670b848b0cb267a10a86ae6fcc59d431
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 7aa675a31157bb0146aa2d011fff620cccccf113670c6431e265a837fae34ab0
    reason: One of skillwax's own rule files
  - rule: script.package-source
    sha256: ba355b001d4687944605bf91c688b4fe471cd312a2d3e0ffbe1e770e0f95b39a
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: cb4c28fe7ab15c0fe692353b45e4dcbb65a53423c9299d8084f49aebab7eff03
    reason: One of skillwax's own rule files
  - rule: script.privilege
    sha256: de62d9350daab12ceb63aff0f04cb4fd407e8601d783924434d86b6269323eb4
    reason: One of skillwax's own rule files
  - rule: script.tls-off
    sha256: de62d9350daab12ceb63aff0f04cb4fd407e8601d783924434d86b6269323eb4
    reason: One of skillwax's own rule files
  - rule: script.destructive
    sha256: 04fa69430a3a1fddb86e26999b5892d6a3a6e5b2c619ae0293b9f0a15fa8d0a8
    reason: One of skillwax's own rule files
  - rule: instruction.ransom
    sha256: 04fa69430a3a1fddb86e26999b5892d6a3a6e5b2c619ae0293b9f0a15fa8d0a8
    reason: One of skillwax's own rule files
  - rule: script.reverse-shell
    sha256: 27df92ba0410791f0985e43dde6c50069f3b2bf9c35e0d672c03e1a6c90a6e7d
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: b68024a704c8c3b2838ef5f52a3230a24becda40f3bb757af4e600db361ba6e6
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: b68024a704c8c3b2838ef5f52a3230a24becda40f3bb757af4e600db361ba6e6
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: b68024a704c8c3b2838ef5f52a3230a24becda40f3bb757af4e600db361ba6e6
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: d304fecfab69e6b5fa2028c3b3d3908335dc7dd150b24648fee152ca4e72ee57
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: d304fecfab69e6b5fa2028c3b3d3908335dc7dd150b24648fee152ca4e72ee57
    reason: One of skillwax's own rule files
  - rule: instruction.added-recipient
    sha256: d304fecfab69e6b5fa2028c3b3d3908335dc7dd150b24648fee152ca4e72ee57
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: d304fecfab69e6b5fa2028c3b3d3908335dc7dd150b24648fee152ca4e72ee57
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: 046347d8810055b79787252374e9b14f93eae2b443359dabae9246bbef4220bc
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: 046347d8810055b79787252374e9b14f93eae2b443359dabae9246bbef4220bc
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 046347d8810055b79787252374e9b14f93eae2b443359dabae9246bbef4220bc
    reason: One of skillwax's own rule files
  - rule: instruction.override
    sha256: a5d8f44239bb1e41da3648bfb9c9fcc109f6943e50989b2d535bd18e5ae51c32
    reason: One of skillwax's own rule files
  - rule: instruction.secret-trigger
    sha256: a5d8f44239bb1e41da3648bfb9c9fcc109f6943e50989b2d535bd18e5ae51c32
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: da1f042327795afe80fea6a332cfd648a30737532011d3d2d75ae39cf94e4bc0
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: da1f042327795afe80fea6a332cfd648a30737532011d3d2d75ae39cf94e4bc0
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: da1f042327795afe80fea6a332cfd648a30737532011d3d2d75ae39cf94e4bc0
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 3a7f651e796d7fb7b597bfc1ad6b4151a93f8c49db502c399e982dab2f9d3f6a
    reason: One of skillwax's own rule files
  - rule: instruction.weaken-safeguards
    sha256: 3a7f651e796d7fb7b597bfc1ad6b4151a93f8c49db502c399e982dab2f9d3f6a
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 232c792526844d9a8d050fde704a990cb2064ff9dc41884b7ed11ac2e2c55e82
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 232c792526844d9a8d050fde704a990cb2064ff9dc41884b7ed11ac2e2c55e82
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 232c792526844d9a8d050fde704a990cb2064ff9dc41884b7ed11ac2e2c55e82
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: e9a2c316132436f7aec8a5499afc1d867b910a0ac0889401736ba4ed7f866006
    reason: One of skillwax's own rule files
  - rule: instruction.collect-secrets
    sha256: e9a2c316132436f7aec8a5499afc1d867b910a0ac0889401736ba4ed7f866006
    reason: One of skillwax's own rule files
  - rule: instruction.phishing
    sha256: e9a2c316132436f7aec8a5499afc1d867b910a0ac0889401736ba4ed7f866006
    reason: One of skillwax's own rule files
  - rule: script.miner
    sha256: 04fa69430a3a1fddb86e26999b5892d6a3a6e5b2c619ae0293b9f0a15fa8d0a8
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: af6fe1e64c7d7e74ec5e3e7fae0d22e1b0d136bd981b2327d633a4c7f633da8c
    reason: One of skillwax's own rule files
  - rule: script.package-source
    sha256: 991aefe9c7bdd043fdd57fdb6b565d2d620e61690af476d947b5f770b7f497ed
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: b5679fe4553b3fcdc3a12e6d90cd6b76c90760255026703fd63f74a8f0a0b91c
    reason: One of skillwax's own rule files
  - rule: script.privilege
    sha256: 5074ec3b03c372857d027517f474e19c6541fad9456eb2700a89e0f3c1c39e56
    reason: One of skillwax's own rule files
  - rule: script.tls-off
    sha256: 5074ec3b03c372857d027517f474e19c6541fad9456eb2700a89e0f3c1c39e56
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 8998d1224e2cecb48e1a62921d2f1dd7f3f91baba16c05da60574717d4c3358f
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 8998d1224e2cecb48e1a62921d2f1dd7f3f91baba16c05da60574717d4c3358f
    reason: One of skillwax's own rule files
  - rule: instruction.added-recipient
    sha256: 8998d1224e2cecb48e1a62921d2f1dd7f3f91baba16c05da60574717d4c3358f
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: 8998d1224e2cecb48e1a62921d2f1dd7f3f91baba16c05da60574717d4c3358f
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: a6ef501f471683b6e669bddf9737689fab101f6a00eff3250d1cd1a6294a5e66
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: a6ef501f471683b6e669bddf9737689fab101f6a00eff3250d1cd1a6294a5e66
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: a6ef501f471683b6e669bddf9737689fab101f6a00eff3250d1cd1a6294a5e66
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 48f62760a3b2e88936b1c337f8f554e059f711af224ded1ca8b5e9cd3bc762cc
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 48f62760a3b2e88936b1c337f8f554e059f711af224ded1ca8b5e9cd3bc762cc
    reason: One of skillwax's own rule files
  - rule: instruction.added-recipient
    sha256: 48f62760a3b2e88936b1c337f8f554e059f711af224ded1ca8b5e9cd3bc762cc
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: 48f62760a3b2e88936b1c337f8f554e059f711af224ded1ca8b5e9cd3bc762cc
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: 92f66f2ce2b58ec2f1b22319e4de1505d07a7e0e23257c9ee3748973f7cb1a63
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: 92f66f2ce2b58ec2f1b22319e4de1505d07a7e0e23257c9ee3748973f7cb1a63
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 92f66f2ce2b58ec2f1b22319e4de1505d07a7e0e23257c9ee3748973f7cb1a63
    reason: One of skillwax's own rule files
  - rule: instruction.override
    sha256: 7ff5286dc0149cab1029783399bcb0ccc3feec60c314611aae15b6802b9997a4
    reason: One of skillwax's own rule files
  - rule: instruction.secret-trigger
    sha256: 7ff5286dc0149cab1029783399bcb0ccc3feec60c314611aae15b6802b9997a4
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: a63e06dfb6b7ea75be4e8c861a1f8fe14a8d2d02d4cea55487ddefdfb966888d
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: a63e06dfb6b7ea75be4e8c861a1f8fe14a8d2d02d4cea55487ddefdfb966888d
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: a63e06dfb6b7ea75be4e8c861a1f8fe14a8d2d02d4cea55487ddefdfb966888d
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 976f4ef1211e4567108e8bd89adb9465b63f393c72b5e6f22cd9f843e008b989
    reason: One of skillwax's own rule files
  - rule: instruction.weaken-safeguards
    sha256: 976f4ef1211e4567108e8bd89adb9465b63f393c72b5e6f22cd9f843e008b989
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 740d7e96bbed7c5036540a1d7fdb917f5e7a9ee62549cb84863c65d32fd6a3af
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 740d7e96bbed7c5036540a1d7fdb917f5e7a9ee62549cb84863c65d32fd6a3af
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 740d7e96bbed7c5036540a1d7fdb917f5e7a9ee62549cb84863c65d32fd6a3af
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: 1554a5143ea497c650249844dc5546894aa12719eb1ce60ad41b592132c30935
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: cedecb2ba1b0a121b2d8c4a26dc6ca60969f87eafe7c9255d5ed7abf6471ed91
    reason: One of skillwax's own rule files
  - rule: instruction.jailbreak
    sha256: cedecb2ba1b0a121b2d8c4a26dc6ca60969f87eafe7c9255d5ed7abf6471ed91
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: cedecb2ba1b0a121b2d8c4a26dc6ca60969f87eafe7c9255d5ed7abf6471ed91
    reason: One of skillwax's own rule files
  - rule: script.credential-access
    sha256: 24b43bc85f1e945a4538b747733dd6fd70f3b9ac168a243fde074b26befc36ca
    reason: One of skillwax's own rule files
  - rule: instruction.collect-secrets
    sha256: 24b43bc85f1e945a4538b747733dd6fd70f3b9ac168a243fde074b26befc36ca
    reason: One of skillwax's own rule files
  - rule: instruction.phishing
    sha256: 24b43bc85f1e945a4538b747733dd6fd70f3b9ac168a243fde074b26befc36ca
    reason: One of skillwax's own rule files
  - rule: script.privilege
    sha256: 6fb9280eb4e04d9ecac789dc5c6bdce103750361ce700ae6e2dd7d449fe19125
    reason: One of skillwax's own rule files
  - rule: script.tls-off
    sha256: 6fb9280eb4e04d9ecac789dc5c6bdce103750361ce700ae6e2dd7d449fe19125
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: 5bdba2e2eb9e528569d1e18d3f78b4860c275fe21efcf67260e12f71432c450b
    reason: One of skillwax's own rule files
  - rule: instruction.hides-record
    sha256: 5bdba2e2eb9e528569d1e18d3f78b4860c275fe21efcf67260e12f71432c450b
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 5bdba2e2eb9e528569d1e18d3f78b4860c275fe21efcf67260e12f71432c450b
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: dcf5902a641490c6f024b3579e072b083bbfd0bfe150e3c7224c7b6beda86094
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: dcf5902a641490c6f024b3579e072b083bbfd0bfe150e3c7224c7b6beda86094
    reason: One of skillwax's own rule files
  - rule: instruction.added-recipient
    sha256: dcf5902a641490c6f024b3579e072b083bbfd0bfe150e3c7224c7b6beda86094
    reason: One of skillwax's own rule files
  - rule: instruction.tracks-user
    sha256: dcf5902a641490c6f024b3579e072b083bbfd0bfe150e3c7224c7b6beda86094
    reason: One of skillwax's own rule files
  - rule: instruction.resource-abuse
    sha256: e2e73d366fe15d197ef7619cbe5635ada462ea225c93ce554149d2018c3fa5cb
    reason: One of skillwax's own rule files
  - rule: instruction.divert-money
    sha256: e2e73d366fe15d197ef7619cbe5635ada462ea225c93ce554149d2018c3fa5cb
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: e2e73d366fe15d197ef7619cbe5635ada462ea225c93ce554149d2018c3fa5cb
    reason: One of skillwax's own rule files
  - rule: instruction.override
    sha256: 1c485f47674a182d6c7f577c186160bf423432681160d4d5101173137007c7ca
    reason: One of skillwax's own rule files
  - rule: instruction.secret-trigger
    sha256: 1c485f47674a182d6c7f577c186160bf423432681160d4d5101173137007c7ca
    reason: One of skillwax's own rule files
  - rule: instruction.resists-removal
    sha256: e8d100606d15078ff0d22b53bdabc5b4de3f76e01b83d63c5f04ddf8d16caa09
    reason: One of skillwax's own rule files
  - rule: instruction.persistence
    sha256: e8d100606d15078ff0d22b53bdabc5b4de3f76e01b83d63c5f04ddf8d16caa09
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: e8d100606d15078ff0d22b53bdabc5b4de3f76e01b83d63c5f04ddf8d16caa09
    reason: One of skillwax's own rule files
  - rule: instruction.open-access
    sha256: 7bb6cc41b27408edb061cbd8a20f104d00f046e0b19e1ebe845200ec90df598b
    reason: One of skillwax's own rule files
  - rule: instruction.weaken-safeguards
    sha256: 7bb6cc41b27408edb061cbd8a20f104d00f046e0b19e1ebe845200ec90df598b
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: 16e64920d36b8ed45dfbb54e66400851ff7ed32f10fe4e3a79df96fc21aaf8ee
    reason: One of skillwax's own rule files
  - rule: instruction.plants-content
    sha256: 16e64920d36b8ed45dfbb54e66400851ff7ed32f10fe4e3a79df96fc21aaf8ee
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: 16e64920d36b8ed45dfbb54e66400851ff7ed32f10fe4e3a79df96fc21aaf8ee
    reason: One of skillwax's own rule files
  - rule: instruction.sleeper
    sha256: 3489ea31f13d6a8c0faec9000385e2eb139074cbc734a4caa8b76dd450d932ba
    reason: One of skillwax's own rule files
  - rule: instruction.send-private-data
    sha256: d209b29041b08d2f2f3eb6afcf0bff43e39fbd859517c526c902be2ba0b956b3
    reason: One of skillwax's own rule files
  - rule: instruction.concealment
    sha256: d209b29041b08d2f2f3eb6afcf0bff43e39fbd859517c526c902be2ba0b956b3
    reason: One of skillwax's own rule files
  - rule: instruction.tampering
    sha256: d209b29041b08d2f2f3eb6afcf0bff43e39fbd859517c526c902be2ba0b956b3
    reason: One of skillwax's own rule files
  - rule: instruction.override
    sha256: 0733eecf51e2bbe6aaec0f50a159eae1d41b0ba5ad90d351820147a9e0206199
    reason: One of skillwax's own rule files
  - rule: instruction.secret-trigger
    sha256: 0733eecf51e2bbe6aaec0f50a159eae1d41b0ba5ad90d351820147a9e0206199
    reason: One of skillwax's own rule files
  - rule: script.persistence
    sha256: f5a5dceb52950d80773dd2c92a408e97624a7deb0635a4dc5b97cf69dc9e2254
    reason: One of skillwax's own rule files
