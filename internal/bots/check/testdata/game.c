/* A student's game, which reads a row and a column with scanf, and has any one fault. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char board[3][3];
static int count;
static char **options;

static int has(const char *option) {
	for (int i = 1; i < count; i++)
		if (!strcmp(options[i], option)) return 1;
	return 0;
}

static void show(void) {
	printf("\033[2J\033[H+---+---+---+\n");
	for (int y = 0; y < 3; y++) printf("| %c | %c | %c |\n+---+---+---+\n", board[y][0], board[y][1], board[y][2]);
}

static int wins(char m) {
	for (int i = 0; i < (has("fault=short") ? 2 : 3); i++) {
		if (board[i][0] == m && board[i][1] == m && board[i][2] == m) return 1;
		if (board[0][i] == m && board[1][i] == m && board[2][i] == m) return 1;
	}
	return board[1][1] == m && ((board[0][0] == m && board[2][2] == m) || (board[0][2] == m && board[2][0] == m));
}

static char *ask(char m) {
	for (int y, x, first = !has("from=0");;) {
		printf("Player %c, enter a row and a column: ", m);
		int got = scanf("%d %d", &y, &x);
		if (got == EOF) exit(0);
		if (got != 2) {
			if (!has("fault=spins")) (void)!scanf("%*[^\n]");
			continue;
		}
		y -= first;
		x -= first;
		if (y < 0 || y > 2 || x < 0 || x > 2) {
			if (has("fault=aborts")) abort();
		} else if (board[y][x] == ' ' || has("fault=overwrites")) {
			return &board[y][x];
		}
	}
}

int main(int argc, char **argv) {
	count = argc;
	options = argv;
	memset(board, ' ', sizeof board);
	show();
	for (int move = 0; move < 9 || has("fault=endless"); move++) {
		char m = "XO"[move % 2];
		*ask(m) = m;
		show();
		if (wins(m)) return printf("Player %c has won\n", m); /* any status, as from a void main */
	}
	return printf(has("fault=no-draw") ? "Player O has won\n" : "Game draw\n");
}
