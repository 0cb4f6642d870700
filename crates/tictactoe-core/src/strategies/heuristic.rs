use super::win_block::win_or_block;
use crate::game::Lane;
use crate::game::MAX_SIDE;
use crate::{Board, Rules, Square, SquareSet, Strategy};

/// Wins or blocks, and otherwise goes by rules of thumb, without looking ahead.
///
/// On the classic board it takes the centre, then a corner opposite one of the opponent's, then
/// any corner, then an edge. On other boards it takes the squares that lie on the most promising
/// open lines.
///
/// ```
/// use tictactoe_core::{Board, Heuristic, Strategy};
///
/// assert_eq!(Heuristic.candidates(&Board::new()).to_string(), "b2");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Heuristic;

impl Strategy for Heuristic {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        win_or_block(board).or_else(|| match board.rules() {
            Rules::CLASSIC => centre_then_corners(board),
            _ => most_promising(board),
        })
    }
}

fn centre_then_corners(board: &Board) -> SquareSet {
    let legal = board.legal_moves();
    let theirs = board.squares_of(board.turn().opponent());
    let corners = [(0, 0), (2, 0), (0, 2), (2, 2)].map(|(column, row)| Square::at(column, row));
    let opposite = |corner: Square| Square::at(2 - corner.column(), 2 - corner.row());
    let facing_theirs = corners.into_iter().filter(|&corner| theirs.contains(opposite(corner)));

    (legal & Square::at(1, 1).into())
        .or_else(|| legal & facing_theirs.collect())
        .or_else(|| legal & corners.into_iter().collect())
        .or_else(|| legal)
}

fn most_promising(board: &Board) -> SquareSet {
    let (moves, promise) = (board.legal_moves(), promise(board));
    let best = moves.iter().map(&promise).max();
    moves.iter().filter(|&square| Some(promise(square)) == best).collect()
}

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
