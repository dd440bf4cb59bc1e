// Accepted: no bound; lists the placements by swapping columns, and then weighs each.
use std::io::Read;

fn list(columns: &mut Vec<usize>, row: usize, found: &mut Vec<Vec<usize>>) {
    if row == columns.len() {
        found.push(columns.clone());
    }
    for other in row..columns.len() {
        columns.swap(row, other);
        if (0..row).all(|above| columns[above].abs_diff(columns[row]) != row - above) {
            list(columns, row + 1, found);
        }
        columns.swap(row, other);
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let weights: Vec<i32> = words.map(|word| word.parse().unwrap()).collect();

    let mut found = Vec::new();
    list(&mut (0..n).collect(), 0, &mut found);
    let weigh = |columns: &Vec<usize>| (0..n).map(|row| weights[row * n + columns[row]]).sum();
    let best: Option<i32> = found.iter().map(weigh).max();
    println!("{}", best.unwrap_or(-1));
}
