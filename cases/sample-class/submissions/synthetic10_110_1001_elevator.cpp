// Synthetic student's program.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, a, b;
    cin >> n >> a >> b;
    vector<int> k(n + 1), presses(n + 1, -1);
    for (int i = 1; i <= n; i++) cin >> k[i];
    queue<int> q;
    q.push(a);
    presses[a] = 0;
    while (!q.empty()) {
        int floor = q.front();
        q.pop();
        for (int next : {floor + k[floor], floor - k[floor]}) {
            if (next < 1 || next >= n || presses[next] >= 0) continue;
            presses[next] = presses[floor] + 1;
            q.push(next);
        }
    }
    cout << presses[b] << endl;
}
