name: tictactoe
version: ${VERSION}
arch: ${ARCH}
section: games
license: MIT
maintainer: The tictactoe authors <maintainers@tictactoe.example>
description: |
  tic-tac-toe in a terminal, against a friend or the computer
  Boards from 3x3 to 20x20, a coach that explains mistakes, saved games,
  and a link for playing a friend on another device.
contents:
  - { src: dist/stage/tictactoe, dst: /usr/bin/tictactoe }
  - { src: dist/stage/man/*.6, dst: /usr/share/man/man6/ }
  - { src: dist/stage/completions/tictactoe.bash, dst: /usr/share/bash-completion/completions/tictactoe }
  - { src: dist/stage/completions/_tictactoe, dst: /usr/share/zsh/vendor-completions/_tictactoe }
  - { src: dist/stage/completions/tictactoe.fish, dst: /usr/share/fish/vendor_completions.d/tictactoe.fish }
  - { src: README.md, dst: /usr/share/doc/tictactoe/README.md }
  - { src: docs/*, dst: /usr/share/doc/tictactoe/docs/ }
  - { src: LICENSE, dst: /usr/share/doc/tictactoe/copyright }
