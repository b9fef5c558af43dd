/* The plain solution of "Rock, Paper, or Scissors?" that `judge` is measured against. */
#include <stdio.h>

int main(void) {
    int matches, rounds;
    if (scanf("%d", &matches) != 1) return 2;
    while (matches-- > 0 && scanf("%d", &rounds) == 1) {
        int lead = 0;
        char a, b;
        while (rounds-- > 0 && scanf(" %c %c", &a, &b) == 2) {
            if (a == b) continue;
            int first_wins = (a == 'R' && b == 'S') || (a == 'S' && b == 'P') || (a == 'P' && b == 'R');
            lead += first_wins ? 1 : -1;
        }
        puts(lead > 0 ? "Player 1" : lead < 0 ? "Player 2" : "TIE");
    }
    return 0;
}
