//! How promising each square is, by the open lines that it lies on.

use crate::game::{Board, Lane, MAX_SIDE, Square};

/// What the open lines through each square are worth, to either side.
///
/// It slides along each row, column and diagonal, so the length of a line costs nothing.
pub(super) fn promise(board: &Board) -> impl Fn(Square) -> u64 {
    let (rules, line) = (board.rules(), board.rules().line());
    let mut owners = [[0_u8; 2]; MAX_SIDE * MAX_SIDE];
    for (side, mark) in [board.turn(), board.turn().opponent()].into_iter().enumerate() {
        board.squares_of(mark).iter().for_each(|square| owners[rules.index(square)][side] = 1);
    }

    let mut promise = [0; MAX_SIDE * MAX_SIDE];
    for Lane { start, step, len } in rules.lanes() {
        // Running totals along the lane: of each side's marks, and of the worth of the lines
        // that have ended.
        let (mut marks, mut ended) = ([[0_u8; 2]; MAX_SIDE + 1], [0; MAX_SIDE + 1]);
        for i in 1..=len {
            let [mine, theirs] = owners[start + (i - 1) * step];
            marks[i] = [marks[i - 1][0] + mine, marks[i - 1][1] + theirs];
            let in_line = |side: usize| marks[i][side] - marks[i - line][side];
            ended[i] = ended[i - 1] + if i < line { 0 } else { worth(in_line(0), in_line(1)) };
        }
        for i in 0..len {
            promise[start + i * step] += ended[len.min(i + line)] - ended[i];
        }
    }
    move |square| promise[rules.index(square)]
}

/// Each mark makes a line four times as urgent, and building counts for more than blocking.
fn worth(mine: u8, theirs: u8) -> u64 {
    match (mine, theirs) {
        (marks, 0) => 3 << (2 * marks),
        (0, marks) => 2 << (2 * marks),
        _ => 0,
    }
}
