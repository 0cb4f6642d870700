//! The rules, against the scanner and against games that another program judged.

use std::collections::{BTreeSet, HashSet};

use crate::common::*;
use proptest::prelude::*;
use tictactoe_core::{Board, Game, Mark, Outcome, PlayError, Rules, RulesError, Square, SquareSet};

fn any_square() -> impl Strategy<Value = Square> {
    (0..20_usize, 0..20_usize).prop_map(|(column, row)| Square::new(column, row).unwrap())
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn the_board_agrees_with_the_scanner(game in games()) {
        let (board, scanner) = (game.board(), Scanner::of(&game));
        prop_assert_eq!(board.outcome(), scanner.outcome());
        prop_assert_eq!(board.legal_moves(), scanner.legal());
        prop_assert_eq!(board.winning_squares(), scanner.in_lines(Mark::X) | scanner.in_lines(Mark::O));
        prop_assert_eq!(board.turn() == board.first(), game.moves().len() % 2 == 0);
        for mark in [Mark::X, Mark::O] {
            prop_assert_eq!(board.winning_moves(mark), scanner.wins(mark));
            prop_assert_eq!(Vec::from_iter(board.squares_of(mark)), scanner.holding(Some(mark)));
            prop_assert_eq!(Scanner::of_board(board).holding(Some(mark)), scanner.holding(Some(mark)));
        }
    }

    #[test]
    fn undo_restores_each_earlier_position(mut game in games_on(rules_up_to(9))) {
        let mut positions: Vec<Board> = game.positions().collect();
        prop_assert_eq!(positions.len(), game.moves().len() + 1);
        while let Some(position) = positions.pop() {
            prop_assert_eq!(game.board(), &position);
            prop_assert_eq!(game.moves().last().copied(), game.undo());
        }
        prop_assert!(game.moves().is_empty());
    }

    #[test]
    fn lines_are_distinct_straight_and_as_many_as_fit(rules in rules_up_to(20)) {
        let fit = |side: usize| (side + 1).saturating_sub(rules.line());
        let (w, h) = (rules.width(), rules.height());
        let expected = if rules.line() == 1 { w * h } else { fit(w) * h + w * fit(h) + 2 * fit(w) * fit(h) };
        prop_assert_eq!(rules.lines().count(), expected);
        prop_assert_eq!(rules.lines().collect::<HashSet<_>>().len(), expected);
        for line in rules.lines() {
            prop_assert_eq!((line & rules.squares()).len(), rules.line());
            let squares = Vec::from_iter(line);
            let step = |pair: &[Square]| (pair[1].column() as i32 - pair[0].column() as i32, pair[1].row() - pair[0].row());
            let steps: HashSet<_> = squares.windows(2).map(step).collect();
            prop_assert!(steps.len() <= 1 && steps.iter().all(|&(dc, dr)| dc.abs() <= 1 && dr <= 1));
        }
    }

    #[test]
    fn a_square_set_acts_like_an_ordered_set(
        a in prop::collection::btree_set(any_square(), 0..200),
        b in prop::collection::btree_set(any_square(), 0..200),
        square in any_square(),
        skip in 0..220_usize,
    ) {
        let set = |model: &BTreeSet<Square>| model.iter().copied().collect::<SquareSet>();
        prop_assert_eq!((set(&a).len(), set(&a).is_empty()), (a.len(), a.is_empty()));
        prop_assert!(set(&a).iter().is_sorted_by_key(|s| (s.row(), s.column())));
        prop_assert!((set(&a) & set(&b)).iter().eq(&a & &b));
        prop_assert!((set(&a) | set(&b)).iter().eq(&a | &b));
        let mut difference = set(&a);
        difference -= set(&b);
        prop_assert!(difference.iter().eq(&a - &b));

        let (mut ours, mut theirs) = (set(&a).iter(), a.iter().copied());
        prop_assert_eq!(ours.nth(skip), theirs.nth(skip));
        prop_assert_eq!(ours.len(), theirs.len());
        prop_assert!(ours.eq(theirs));

        let (mut ours, mut theirs) = (set(&a), a.clone());
        for _ in 0..2 {
            prop_assert_eq!(ours.insert(square), theirs.insert(square));
        }
        for _ in 0..2 {
            prop_assert_eq!(ours.remove(square), theirs.remove(&square));
        }
        prop_assert!(ours.iter().eq(theirs));
    }
}

#[test]
fn only_legal_moves_are_taken_and_a_refusal_changes_nothing() {
    let taken = count_cases(600, (games(), any_square()), |(game, square)| {
        let mut next = game.clone();
        let played = next.play(square);
        assert_eq!(played.is_ok(), Scanner::of(&game).legal().contains(square));
        assert_eq!(played.is_err(), next == game);
        played.is_ok()
    });
    assert!((50..550).contains(&taken), "{taken}");
}

#[test]
fn a_game_from_a_position_goes_back_no_further() {
    let start = board("O../.X./... first=O");
    let mut game = Game::from(start.clone());
    game.play("c3".parse().unwrap()).unwrap();
    assert_eq!(Vec::from_iter(game.positions()), [start.clone(), board("O../.X./..O")]);
    assert_eq!((game.undo(), game.undo()), ("c3".parse().ok(), None));
    assert_eq!((game.start(), game.board()), (&start, &start));
    assert_eq!(Game::from(Board::new()), Game::default());
}

#[test]
fn the_classic_game_has_its_known_counts() {
    fn walk(board: &Board, counts: &mut [u32; 4]) {
        let kinds = ["ongoing", "x_wins", "o_wins", "draw"];
        counts[kinds.iter().position(|&kind| kind == status(board)).unwrap()] += 1;
        board.legal_moves().iter().for_each(|square| walk(&after(board, square), counts));
    }
    let mut counts = [0; 4];
    walk(&Board::new(), &mut counts);
    assert_eq!(counts, [549_946 - 255_168, 131_184, 77_904, 46_080]);

    let found = all_positions(Board::default());
    let found: HashSet<_> = found.iter().map(|board| (board.to_string(), status(board))).collect();
    let known = rows(include_str!("../fixtures/3x3.tsv")).map(|row| (row[0].to_owned(), row[1]));
    assert_eq!(found, known.collect());
}

#[test]
fn recorded_games_end_as_recorded() {
    let recorded = Vec::from_iter(rows(include_str!("../fixtures/games.tsv")));
    assert_eq!(recorded.len(), 150);
    for row in recorded {
        let (width, height) = row[0].split_once('x').unwrap();
        let start = empty(width.parse().unwrap(), height.parse().unwrap(), row[1].parse().unwrap());
        let game = Game::parse(start.rules(), Mark::X, row[2]).unwrap();
        assert_eq!(status(game.board()), row[3], "{row:?}");
    }
}

#[test]
fn lines_that_other_programs_misjudged() {
    for (claim, (w, h, line), moves, result) in [
        ("a win on the last square is not a draw", (3, 3, 3), "1 2 3 4 5 6 8 7 9", "x_wins"),
        ("the rising diagonal counts", (3, 3, 3), "3 1 5 2 7", "x_wins"),
        ("marks across a gap do not", (5, 5, 3), "1 11 2 12 4", "ongoing"),
        ("marks across a gap do not", (5, 5, 3), "1 11 2 12 4 13", "o_wins"),
        ("a row does not wrap", (20, 20, 3), "s1 a9 t1 c9 a2", "ongoing"),
        ("a diagonal does not wrap", (20, 20, 3), "s2 a9 t3 c9 a4 e9 a5", "ongoing"),
        ("a longer run wins too", (7, 2, 4), "1 8 2 9 4 12 5 13 3", "x_wins"),
    ] {
        let game = Game::parse(empty(w, h, line).rules(), Mark::X, moves).unwrap();
        assert_eq!(status(game.board()), result, "{claim}");
    }
}

#[test]
fn no_square_beyond_the_classic_board_is_mistaken_for_one_on_it() {
    let mut position = board("XOX/OXO/...");
    let beyond = Rules::sized(20, 20).unwrap().squares() - Rules::CLASSIC.squares();
    assert_eq!(beyond.len(), 391);
    for square in beyond {
        assert_eq!(position.get(square), None);
        assert_eq!(
            position.play(square),
            Err(PlayError::OffBoard { square, rules: Rules::CLASSIC })
        );
    }
}

#[test]
fn a_refused_move_says_why() {
    for (position, square, message) in [
        (".../.X./...", "b2", "b2 is taken by X; choose an empty square"),
        ("O.../.X../....", "a1", "a1 is taken by O; choose an empty square"),
        (".../.X./...", "d1", "d1 is off the board; choose a1 to c3"),
        ("..../....", "t20", "t20 is off the board; choose a1 to d2"),
        ("XXX/OO./...", "c2", "the game is over (X wins)"),
        ("XOX/XOO/OXX", "a1", "the game is over (Draw)"),
    ] {
        let error: PlayError = board(position).play(square.parse().unwrap()).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
    assert_eq!(Outcome::Win(Mark::O).to_string(), "O wins");
}

#[test]
fn rules_have_limits_and_a_default_line() {
    for (width, height) in [(0, 3), (3, 0), (21, 3), (3, 21), (usize::MAX, 259)] {
        assert_eq!(Rules::sized(width, height), Err(RulesError::Size { width, height }));
    }
    for line in [0, 5, 259] {
        assert_eq!(Rules::new(4, 2, line), Err(RulesError::Line { line, longest: 4 }));
    }
    for (width, height, line) in [(1, 1, 1), (3, 3, 3), (7, 4, 4), (20, 20, 5)] {
        assert_eq!(Rules::sized(width, height).unwrap().line(), line);
    }
    assert_eq!(Rules::default().to_string(), "3x3, 3 in a row");
    assert_eq!([Square::new(20, 0), Square::new(0, 20)], [None, None]);
}

#[test]
fn boards_are_equal_by_rules_marks_and_turn() {
    let play = |moves| Game::parse(Rules::CLASSIC, Mark::X, moves).unwrap().board().clone();
    assert_eq!(HashSet::from([play("1 2 3"), play("3 2 1"), board("XOX/.../...")]).len(), 1);
    assert_ne!(board("XO./.../..."), board("XO./.../... first=O"));
    assert_ne!(board("XO./.../..."), board("XO./.../... line=2"));
}
