//! `choose`, `odds` and `play_out` agree on how likely each move is.

use std::collections::HashSet;

use crate::common::{after, board, empty, squares};
use tictactoe_core::Mark::X;
use tictactoe_core::{
    ArenaError, Board, Bot, BotError, Chances, Dice, Fallible, Heuristic, Outcome, Random, Rules,
    Search, Square, SquareSet, Strategy, Tally, Verdict, WinBlock, audit, from_fn, odds, play_out,
};

/// Likes a square the more, the later it comes in reading order.
struct Heavy;

fn heaviness(square: Square) -> f64 {
    4_f64.powi((3 * square.row() + square.column()) as i32)
}

impl Strategy for Heavy {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        board.legal_moves()
    }

    fn chances(&mut self, board: &Board) -> Chances {
        board.legal_moves().iter().map(|square| (square, heaviness(square))).collect()
    }
}

/// Names the best moves, and plays any.
struct TwoFaced(Search);

impl Strategy for TwoFaced {
    fn candidates(&mut self, board: &Board) -> SquareSet {
        self.0.candidates(board)
    }

    fn choose(&mut self, board: &Board, dice: &mut Dice) -> Option<Square> {
        dice.pick(board.legal_moves())
    }
}

/// A bot with `answer` alone.
struct Answers<F>(F);

impl<F: FnMut(&Board) -> SquareSet> Bot for Answers<F> {
    fn answer(&mut self, board: &Board) -> Result<SquareSet, BotError> {
        Ok((self.0)(board))
    }
}

/// The chance that X wins when both sides follow `weight`, by walking every game.
fn x_wins(board: &Board, weight: &impl Fn(&Board, Square) -> f64) -> f64 {
    if let Some(outcome) = board.outcome() {
        return f64::from(outcome == Outcome::Win(X));
    }
    let moves = || board.legal_moves().iter();
    let sum: f64 = moves().map(|s| weight(board, s) * x_wins(&after(board, s), weight)).sum();
    sum / moves().map(|square| weight(board, square)).sum::<f64>()
}

fn games(x: &mut impl Bot, o: &mut impl Bot, count: usize) -> Vec<Outcome> {
    let mut dice = Dice::seeded(1);
    (0..count).map(|_| play_out(x, o, Rules::CLASSIC, X, &mut dice).unwrap()).collect()
}

fn assert_x_wins(x: &mut impl Bot, o: &mut impl Bot, truth: f64) {
    let exact = odds(x, o, Rules::CLASSIC, X).unwrap();
    assert!((exact.x_wins - truth).abs() < 1e-12, "{exact:?}, not {truth}");
    assert!((exact.x_wins + exact.draws + exact.o_wins - 1.0).abs() < 1e-12);
    let sampled = Tally::from_iter(games(x, o, 10_000)).odds();
    assert!((sampled.x_wins - truth).abs() < 0.02, "{sampled:?}, not {truth}");
}

#[test]
fn odds_and_games_follow_a_strategys_chances() {
    let truth = x_wins(&Board::new(), &|_, square| heaviness(square));
    assert!((truth - x_wins(&Board::new(), &|_, _| 1.0)).abs() > 0.04);
    assert_x_wins(&mut &mut Heavy, &mut Box::new(Heavy), truth);
}

#[test]
fn odds_and_games_follow_a_fallible_strategy() {
    let truth = x_wins(&Board::new(), &|board, square| {
        let (legal, meant) = (board.legal_moves(), Heuristic.candidates(board));
        0.3 / legal.len() as f64 + 0.7 * f64::from(meant.contains(square)) / meant.len() as f64
    });
    assert_x_wins(&mut Fallible::new(Heuristic, 0.3), &mut Fallible::new(Heuristic, 0.3), truth);
}

#[test]
fn slips_hide_no_fault_unless_every_move_is_one() {
    for (answer, rate) in ["", "b2"].into_iter().flat_map(|a| [0.0, 0.5, 1.0].map(|r| (a, r))) {
        let mut bot = Fallible::new(from_fn(|_| squares(answer)), rate);
        let mut dice = Dice::seeded(1);
        let is_sound = [
            audit(&mut bot, Rules::CLASSIC, X).unwrap().verdict != Verdict::Broken,
            odds(&mut bot, &mut Random, Rules::CLASSIC, X).is_ok(),
            (0..50).all(|_| play_out(&mut bot, &mut Random, Rules::CLASSIC, X, &mut dice).is_ok()),
        ];
        assert_eq!(is_sound, [rate == 1.0; 3], "{answer:?} at {rate}");
    }
}

#[test]
fn play_out_follows_a_strategy_that_overrides_only_choose() {
    let expected = games(&mut Random, &mut WinBlock, 200);
    assert_eq!(games(&mut TwoFaced(Search::new()), &mut WinBlock, 200), expected);
    let mut wrapped = Fallible::new(TwoFaced(Search::new()), 0.0);
    assert_eq!(games(&mut wrapped, &mut WinBlock, 200), expected);
}

#[test]
fn a_bot_that_only_answers_is_asked_once_a_position_and_plays_evenly() {
    let mut asked = HashSet::new();
    let mut bot = Answers(|board: &Board| {
        assert!(asked.insert(board.clone()), "asked twice about {board}");
        board.legal_moves()
    });
    odds(&mut bot, &mut Random, Rules::CLASSIC, X).unwrap();
    assert_eq!(asked.len(), 2423);

    let mut bot = Answers(Board::legal_moves);
    assert_eq!(games(&mut bot, &mut WinBlock, 200), games(&mut Random, &mut WinBlock, 200));
}

#[test]
fn play_out_reports_an_illegal_move_and_a_missing_one() {
    fn reason(mut bot: impl Bot) -> BotError {
        match play_out(&mut bot, &mut Random, Rules::CLASSIC, X, &mut Dice::seeded(1)) {
            Err(ArenaError::Bot { reason, .. }) => reason,
            other => panic!("{other:?}"),
        }
    }
    assert!(matches!(reason(from_fn(|_| squares("b2"))), BotError::Illegal(_)));
    assert!(matches!(reason(from_fn(|_| squares(""))), BotError::NoAnswer(_)));
    let one_too_many = Answers(|board: &Board| board.legal_moves() | squares("d4"));
    assert!(matches!(reason(one_too_many), BotError::Illegal(_)));
}

#[test]
fn even_chances_use_the_dice_as_a_plain_pick_does() {
    let all = empty(20, 20, 5).legal_moves();
    let each = || all.iter().map(|square| (square, 0.3));
    for even in [Chances::from(all), each().collect(), each().chain(each()).collect()] {
        assert_eq!(even, all.into());
        let (mut plain, mut weighted) = (Dice::seeded(5), Dice::seeded(5));
        assert_eq!(
            [(); 9].map(|()| weighted.pick_weighted(&even)),
            [(); 9].map(|()| plain.pick(all))
        );
    }
    assert_eq!(Dice::new().pick_weighted(&Chances::from_iter([])), None);
}

#[test]
fn every_weight_has_a_meaning() {
    const INFINITY: f64 = f64::INFINITY;
    let [a, b, c] = ["a1", "b1", "a2"].map(|name| name.parse::<Square>().unwrap());
    let cases: [(&[_], &[_]); _] = [
        (&[(c, 1.0), (b, 3.0)], &[(b, 0.75), (c, 0.25)]),
        (&[(a, 1.0), (b, 1.0), (a, 2.0)], &[(a, 0.75), (b, 0.25)]),
        (&[(a, 0.0), (b, -1.0), (c, 2.0)], &[(c, 1.0)]),
        (&[(a, f64::NAN), (b, -INFINITY), (c, 5e-324)], &[(c, 1.0)]),
        (&[(a, 0.0), (b, f64::NAN), (b, -2.0)], &[(a, 0.5), (b, 0.5)]),
        (&[(a, INFINITY), (b, f64::MAX), (c, INFINITY)], &[(a, 0.5), (c, 0.5)]),
        (&[(a, f64::MAX), (b, f64::MAX)], &[(a, 0.5), (b, 0.5)]),
    ];
    for (weights, expected) in cases {
        let chances = Chances::from_iter(weights.iter().copied());
        assert_eq!(Vec::from_iter(chances.iter()), expected, "from {weights:?}");
        let mut dice = Dice::seeded(1);
        let picked = (0..100).map(|_| dice.pick_weighted(&chances).unwrap());
        assert_eq!(picked.collect::<SquareSet>(), chances.candidates());
    }
}

#[test]
fn every_rate_has_a_meaning() {
    let position = board("XX./OO./X..");
    let never = [0.0, -1.0, f64::NEG_INFINITY, f64::NAN].map(|rate| (rate, squares("c2")));
    let always = [1.0, 2.0, f64::INFINITY].map(|rate| (rate, position.legal_moves()));
    for (rate, expected) in never.into_iter().chain(always) {
        let (mut fallible, mut dice) = (Fallible::new(WinBlock, rate), Dice::seeded(1));
        assert_eq!(fallible.candidates(&position), expected, "at {rate}");
        assert_eq!(fallible.chances(&position), expected.into(), "at {rate}");
        let chosen = (0..100).map(|_| fallible.choose(&position, &mut dice).unwrap());
        assert_eq!(chosen.collect::<SquareSet>(), expected, "at {rate}");
        assert_eq!(fallible.choose(&board("XXX/OO./..."), &mut dice), None);
    }
}
