//! The field's running totals and the network's sums, against a plain count made square by square.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::analysis::alpha_beta::guesser::Guesser;
use crate::analysis::alpha_beta::network::TRAINED;
use crate::analysis::alpha_beta::totals::LEAST_COUNTED;
use crate::analysis::{Budget, Cancel};

/// The pattern of `mark` on an empty square in one direction, from the board alone.
fn pattern(board: &Board, mark: Mark, square: Square, right: isize, down: isize) -> Pattern {
    let line = board.rules().line();
    let mut own = 0;
    let mut blocked = 0;
    for bit in 0..stretch_len(line) {
        let steps = bit as isize + 1 - line as isize;
        let column = square.column().checked_add_signed(steps * right);
        let row = square.row().checked_add_signed(steps * down);
        let there = column.zip(row).and_then(|(column, row)| Square::new(column, row));
        match there.filter(|&there| board.rules().contains(there)) {
            Some(there) if board.get(there).is_none() => {}
            Some(there) if board.get(there) == Some(mark) => own |= 1 << bit,
            _ => blocked |= 1 << bit,
        }
    }
    Pattern::of(own, blocked, line)
}

fn assert_agrees(field: &Field, board: &Board) {
    for (mark, totals) in [(board.turn(), field.mine()), (board.turn().opponent(), field.theirs())]
    {
        let mut fours = SquareSet::new();
        let mut threats = Vec::new();
        for square in board.legal_moves() {
            let directions = [(1, 0), (0, 1), (1, 1), (-1, 1)];
            let patterns =
                directions.map(|(right, down)| pattern(board, mark, square, right, down));
            let kept = [0, 1, 2, 3].map(|direction| field.patterns(square).get(direction).of(mark));
            assert_eq!(kept, patterns, "{mark} on {square} in {board}");

            let rating = Rating::of(patterns);
            assert_eq!(*field.rating(mark, square), rating, "{mark} on {square} in {board}");
            threats.push(rating.threat);
            if rating.threat >= Threat::Four {
                fours.insert(square);
            }
        }
        assert_eq!(totals.fours, fours, "{mark} in {board}");

        use Threat::*;
        let counted = [LEAST_COUNTED, Four, FourAndTwo, FourAndMore, FourAndThree, OpenFour, Five];
        for threat in counted {
            let count = threats.iter().filter(|&&other| other == threat).count();
            assert_eq!(totals.count(threat), count as i16, "{threat:?} of {mark} in {board}");
        }
        assert!(field.squares_with(mark, Five).eq(board.winning_moves(mark)), "{board}");
    }
}

fn assert_follows(guesser: &mut Guesser, field: &Field, board: &Board) {
    guesser.follow(field);
    let fresh = Field::new(board);
    assert_eq!(guesser.sums(field), Guesser::new(&TRAINED, &fresh).sums(&fresh), "{board}");
}

#[test]
fn moves_and_undoing_keep_the_totals_and_sums_that_a_fresh_look_finds() {
    let cancel = Cancel::new();
    let mut meter = Meter::new(Budget::Unlimited, &cancel, None);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut checked = 0;
    for (width, height, line) in
        [(15, 15, 5), (20, 20, 6), (8, 8, 4), (20, 3, 7), (20, 20, 20), (4, 9, 2)]
    {
        let mut board = Board::with_rules(Rules::new(width, height, line).unwrap(), Mark::O);
        let mut field = Field::new(&board);
        let mut guesser = Guesser::new(&TRAINED, &field);
        let mut played = Vec::new();
        while played.len() < 90 {
            let quiet = board.legal_moves() - board.winning_moves(board.turn());
            let moves = Vec::from_iter((quiet & field.near()).or_else(|| quiet));
            if moves.is_empty() {
                break;
            }
            let square = moves[random.random_range(0..moves.len())];
            played.push((board.clone(), square));
            field.play(square, &mut meter).unwrap();
            board.play(square).unwrap();
            assert_agrees(&field, &board);
            assert_follows(&mut guesser, &field, &board);
        }
        for (before, square) in played.into_iter().rev() {
            field.undo(square);
            assert_agrees(&field, &before);
            assert_agrees(&Field::new(&before), &before);

            // A search goes on with another move from here.
            let others = before.legal_moves() - before.winning_moves(before.turn());
            if let Some(other) = others.iter().find(|&other| other != square) {
                field.play(other, &mut meter).unwrap();
                assert_follows(&mut guesser, &field, &before.after(other).unwrap());
                field.undo(other);
                checked += 1;
            }
        }
    }
    assert!(checked > 300);
}
