//! The strategy and the tests of `docs/tour.md`.

use tictactoe_core::{Board, Mark, Rules, Square, SquareSet, Strategy, WinBlock, odds};

/// Wins, blocks, or plays beside one of its own marks.
struct Neighbourly;

impl Strategy for Neighbourly {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        let me = board.turn();
        let wins = board.winning_moves(me);
        let blocks = board.winning_moves(me.opponent());
        let urgent = wins.or_else(|| blocks);
        urgent.or_else(|| beside(board, me)).or_else(|| board.legal_moves())
    }
}

/// The empty squares that touch a square of `mark`.
fn beside(board: &Board, mark: Mark) -> SquareSet {
    let mut squares = SquareSet::new();
    for square in board.legal_moves() {
        if board.squares_of(mark).iter().any(|own| touch(own, square)) {
            squares.insert(square);
        }
    }
    squares
}

fn touch(a: Square, b: Square) -> bool {
    a.column().abs_diff(b.column()) <= 1 && a.row().abs_diff(b.row()) <= 1
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let odds = odds(&mut Neighbourly, &mut WinBlock, Rules::CLASSIC, Mark::X)?;
    println!("Neighbourly wins {:.1}% of its games against WinBlock.", 100.0 * odds.x_wins);
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::{prop_assert_eq, prop_assume, proptest};
    use tictactoe_core::testing::ongoing_boards;
    use tictactoe_core::{Mark, Rules, Strategy, audit};

    use super::Neighbourly;

    proptest! {
        #[test]
        fn it_takes_a_win_on_any_board(board in ongoing_boards()) {
            let wins = board.winning_moves(board.turn());
            prop_assume!(!wins.is_empty());
            prop_assert_eq!(Neighbourly.candidates(&board), wins);
        }

        #[test]
        fn it_blocks_on_any_board(board in ongoing_boards()) {
            let wins = board.winning_moves(board.turn());
            let blocks = board.winning_moves(board.turn().opponent());
            prop_assume!(wins.is_empty() && !blocks.is_empty());
            prop_assert_eq!(Neighbourly.candidates(&board), blocks);
        }
    }

    #[test]
    fn it_plays_legally_and_misses_no_win_in_any_classic_position() {
        let report = audit(&mut Neighbourly, Rules::CLASSIC, Mark::X).unwrap();
        assert!(report.illegal == 0 && report.missed_wins == 0, "{report}");
    }
}
