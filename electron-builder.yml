# `npm run dist` reads this; see docs/architecture/building.md.
appId: app.twindeck.Twindeck
productName: Twindeck
artifactName: twindeck-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: packaging
npmRebuild: false
publish: null
electronLanguages: [en-US, en]

files:
  - out/node
  - out/renderer
  - scripts/twindeck.mjs
  - scripts/setup
  - '!scripts/setup/{built,dependencies,stamps}.mjs'
  - '!**/{.stamp,.libraries}'
  # piscina's optional native addon, sources and tests
  - '!node_modules/@napi-rs/nice*/**'
  - '!node_modules/@napi-rs/*-musl/**'
  - '!node_modules/piscina/{src,test*,scripts,benchmark,docs,examples,*.md}'
  # koffi's sources and manual, and its binary for C libraries that Electron does not run on
  - '!node_modules/koffi/{doc,lib,vendor,cnoke.cjs,CHANGELOG.md}'
  - '!node_modules/koffi/src/**/*.{cc,hh,h,inc,S,asm,txt,def}'
  - '!node_modules/@koromix/*/musl_*'
  - '!**/*.{map,d.ts}'
asarUnpack:
  # 7-Zip and libheif are under the LGPL, so they stay files that a user can replace.
  - out/node/7z*
  - out/node/libheif*
  - '**/*.node'

electronFuses:
  # The command line, the pane readers and the document parsers run on Electron as plain Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies, and the key for them would cost a keychain prompt.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

linux:
  # The .deb is made from the unpacked app by scripts/package/debian.mjs.
  target: [tar.gz, AppImage]
  executableName: twindeck
  icon: assets/icon.png
  category: System;FileTools;FileManager
  mimeTypes: [inode/directory]
  extraFiles:
    - LICENSE
    - from: out/THIRD-PARTY-LICENSES.md
      to: THIRD-PARTY-LICENSES.md
    - from: packaging/twindeck.sh
      to: bin/twindeck
appImage:
  # The default is --no-sandbox.
  executableArgs: []

win:
  target: [nsis, portable]
  icon: assets/icon.png
  extraFiles:
    - LICENSE
    - from: out/THIRD-PARTY-LICENSES.md
      to: THIRD-PARTY-LICENSES.md
    - from: packaging/twindeck.cmd
      to: bin/twindeck.cmd
nsis:
  artifactName: twindeck-${version}-setup-${arch}.${ext}
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false
portable:
  artifactName: twindeck-${version}-portable-${arch}.${ext}

mac:
  target: dmg
  icon: assets/icon.png
  category: public.app-category.utilities
  minimumSystemVersion: '13.0'
  # Loose files in Contents/ break signing.
  extraResources:
    - LICENSE
    - from: out/THIRD-PARTY-LICENSES.md
      to: THIRD-PARTY-LICENSES.md
    - from: packaging/twindeck.sh
      to: bin/twindeck
