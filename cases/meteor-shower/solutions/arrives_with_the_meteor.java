// Wrong: lets the runner stand on a point at the very time of its destruction.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

class Main {
    static final int NEVER = Integer.MAX_VALUE;
    static final int[][] CROSS = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public static void main(String[] args) {
        int[][] lostAt = new int[303][303];
        for (int[] row : lostAt) Arrays.fill(row, NEVER);
        Scanner in = new Scanner(System.in);
        for (int meteors = in.nextInt(); meteors > 0; meteors--) {
            int x = in.nextInt(), y = in.nextInt(), time = in.nextInt();
            for (int[] step : CROSS) {
                int a = x + step[0], b = y + step[1];
                if (a >= 0 && b >= 0) lostAt[a][b] = Math.min(lostAt[a][b], time);
            }
        }
        System.out.println(escape(lostAt));
    }

    static int escape(int[][] lostAt) {
        boolean[][] seen = new boolean[303][303];
        ArrayDeque<int[]> pending = new ArrayDeque<>();
        pending.add(new int[] {0, 0, 0});
        while (!pending.isEmpty()) {
            int[] visit = pending.poll();
            int x = visit[0], y = visit[1], time = visit[2];
            if (x < 0 || y < 0 || seen[x][y] || time > lostAt[x][y]) continue;
            if (lostAt[x][y] == NEVER) return time;
            seen[x][y] = true;
            for (int[] step : CROSS) pending.add(new int[] {x + step[0], y + step[1], time + 1});
        }
        return -1;
    }
}
