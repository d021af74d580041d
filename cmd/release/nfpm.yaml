name: tictactoe
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
umask: 0o022
license: MIT
maintainer: The tictactoe authors <maintainers@tictactoe.example>
description: |
  tic-tac-toe in a terminal, against a friend or the computer
  Ultimate, Vanishing and boards up to 20x20; lessons, and a coach that
  explains mistakes; a link for playing a friend on another device; and
  tools for testing a bot of your own.
contents:
  - { src: dist/stage/tictactoe, dst: /usr/games/tictactoe }
  - { src: ../games/tictactoe, dst: /usr/bin/tictactoe, type: symlink }
  - { src: dist/stage/debian/*.6.gz, dst: /usr/share/man/man6/ }
  - { src: dist/stage/completions/tictactoe.bash, dst: /usr/share/bash-completion/completions/tictactoe }
  - { src: dist/stage/completions/_tictactoe, dst: /usr/share/zsh/vendor-completions/_tictactoe }
  - { src: dist/stage/completions/tictactoe.fish, dst: /usr/share/fish/vendor_completions.d/tictactoe.fish }
  - { src: README.md, dst: /usr/share/doc/tictactoe/README.md }
  - { src: docs/*, dst: /usr/share/doc/tictactoe/docs/ }
  - { src: LICENSE, dst: /usr/share/doc/tictactoe/copyright }
  - { src: dist/stage/THIRD-PARTY-LICENSES, dst: /usr/share/doc/tictactoe/THIRD-PARTY-LICENSES }
  - { src: dist/stage/debian/changelog.gz, dst: /usr/share/doc/tictactoe/changelog.gz }
  - { src: cmd/release/lintian-overrides, dst: /usr/share/lintian/overrides/tictactoe }
