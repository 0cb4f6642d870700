//! Boards and squares as numbers, and back.

use std::collections::HashSet;
use std::iter;

use proptest::prelude::*;
use tictactoe_core::{Board, Game, Mark, ParseBoardError, Rules, Square, SquareSet};

use crate::common::{Scanner, board, config, count_cases, games, rows, rules_up_to, squares};

#[test]
fn of_all_ways_to_fill_the_classic_board_only_the_known_positions_are_built() {
    let known: HashSet<&str> =
        rows(include_str!("../fixtures/3x3.tsv")).map(|row| row[0]).collect();
    let mut built = 0;
    for number in 0..3_usize.pow(9) {
        let digits = Vec::from_iter((0..9).map(|place| number / 3_usize.pow(place) % 3));
        let marks = digits.iter().map(|&digit| [None, Some(Mark::X), Some(Mark::O)][digit]);
        let signs = String::from_iter(digits.iter().map(|&digit| ['.', 'X', 'O'][digit]));
        let text = [&signs[..3], &signs[3..6], &signs[6..]].join("/");

        let from_marks = Board::from_marks(Rules::CLASSIC, Mark::X, marks);
        assert_eq!(from_marks.is_ok(), known.contains(text.as_str()), "{text}");
        assert_eq!(from_marks, format!("{text} first=X").parse(), "{text}");
        built += usize::from(from_marks.is_ok());
    }
    assert_eq!(built, 5478);
}

#[test]
fn too_few_or_too_many_marks_are_refused_even_if_they_never_end() {
    let refusal = |marks: &mut dyn Iterator<Item = Option<Mark>>| -> ParseBoardError {
        Board::from_marks(Rules::CLASSIC, Mark::X, marks).unwrap_err()
    };
    let too_few = "the board has 9 squares, but only 8 were given";
    let too_many = "the board has 9 squares, but more were given";
    assert_eq!(refusal(&mut iter::repeat_n(None, 8)).to_string(), too_few);
    assert_eq!(refusal(&mut iter::repeat_n(None, 10)).to_string(), too_many);
    assert_eq!(refusal(&mut iter::repeat(None)).to_string(), too_many);
}

#[test]
fn a_symmetry_fits_every_board_of_its_size_and_no_other() {
    let flip =
        |width, height, line| Rules::new(width, height, line).unwrap().symmetries().nth(1).unwrap();
    let classic = board("X../.../...");
    assert_eq!(classic.transformed(flip(3, 3, 2)), Some(board("..X/.../...")));
    assert_eq!(classic.transformed(flip(4, 4, 3)), None);
    assert_eq!(board("X.../..../....").transformed(flip(3, 4, 3)), None);
}

#[test]
fn a_run_longer_than_a_line_is_several_winning_lines() {
    let lines = Vec::from_iter(board("XXXX./OO.O./..... line=3").winning_lines());
    assert_eq!(lines, [squares("a1 b1 c1"), squares("b1 c1 d1")]);
}

#[test]
fn the_winning_lines_cover_what_a_scanner_finds() {
    let won = count_cases(500, games(), |game| {
        let scanner = Scanner::of(&game);
        let mut covered = SquareSet::new();
        for line in game.board().winning_lines() {
            assert_eq!(line.len(), game.board().rules().line());
            covered |= line;
        }
        assert_eq!(covered, scanner.in_lines(Mark::X) | scanner.in_lines(Mark::O));
        !covered.is_empty()
    });
    assert!(won > 30, "only {won} games were won");
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn indexes_count_the_squares_along_the_rows(rules in rules_up_to(20)) {
        let mut count = 0;
        for row in 0..Rules::MAX_SIDE {
            for column in 0..Rules::MAX_SIDE {
                let square = Square::new(column, row).unwrap();
                if column < rules.width() && row < rules.height() {
                    prop_assert_eq!(rules.index_of(square), Some(count));
                    prop_assert_eq!(rules.square_at(count), Some(square));
                    count += 1;
                } else {
                    prop_assert_eq!(rules.index_of(square), None);
                }
            }
        }
        prop_assert_eq!(rules.area(), count);
        prop_assert_eq!(rules.square_at(count), None);
        prop_assert_eq!(rules.square_at(usize::MAX), None);
    }

    #[test]
    fn the_marks_are_those_that_were_played_and_build_the_same_board(game in games()) {
        let (board, rules) = (game.board(), game.board().rules());
        let mut played = vec![None; rules.width() * rules.height()];
        let mut mark = board.first();
        for square in game.moves() {
            played[square.row() * rules.width() + square.column()] = Some(mark);
            mark = mark.opponent();
        }
        prop_assert_eq!(board.marks().len(), played.len());
        prop_assert_eq!(&Vec::from_iter(board.marks()), &played);
        prop_assert_eq!(Board::from_marks(rules, board.first(), played), Ok(board.clone()));
    }

    #[test]
    fn a_transformed_board_is_the_one_that_the_transformed_moves_reach(game in games()) {
        let (board, rules) = (game.board(), game.board().rules());
        for symmetry in rules.symmetries() {
            let moves = game.moves().iter().map(|&square| symmetry.apply(square));
            let image = Game::from_moves(rules, board.first(), moves).unwrap();
            prop_assert_eq!(board.transformed(symmetry), Some(image.board().clone()));
        }
    }
}
