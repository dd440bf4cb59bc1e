// Its first step stays in the buffer, so both sides wait.
#include <stdio.h>

int main(void) {
    char reply[10];
    do {
        puts("R");
    } while (scanf("%9s", reply) == 1 && reply[0] == 'm');
}
