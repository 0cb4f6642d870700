//! Boards among the others: what follows from one, its key, and its mirror images.

use std::collections::HashSet;

use crate::common::*;
use proptest::prelude::*;
use tictactoe_core::{Board, Game, Mark, Rules, SquareSet};

#[test]
fn the_classic_game_reaches_its_known_positions_and_classes() {
    let found = Vec::from_iter(Board::new().reachable());
    let known = rows(include_str!("../fixtures/3x3.tsv")).map(|row| board(row[0]));
    assert_eq!(HashSet::<Board>::from_iter(found.clone()), known.collect());
    assert_eq!(found.len(), 5478);
    let classes: HashSet<_> = found.iter().map(|board| board.canonical().0).collect();
    assert_eq!(classes.len(), 765);
}

#[test]
fn each_later_position_comes_once_with_a_key_of_its_own_and_the_shallowest_first() {
    let marks = |board: &Board| (board.squares_of(Mark::X) | board.squares_of(Mark::O)).len();
    for start in
        [empty(2, 4, 3), board(".O../.X../...O line=3"), board("XXX/OO./..."), empty(1, 1, 1)]
    {
        let found = Vec::from_iter(start.reachable());
        assert_eq!(found[0], start);
        assert!(found.is_sorted_by_key(marks));
        let keys: HashSet<_> = found.iter().map(|board| board.key().unwrap()).collect();
        assert_eq!(keys.len(), found.len());
        assert!(keys.iter().all(|&key| key < 3_u64.pow(start.rules().squares().len() as u32)));
        assert_eq!(HashSet::from_iter(found), all_positions(start));
    }
}

#[test]
fn reachable_works_only_as_far_as_it_is_asked() {
    assert_eq!(empty(20, 20, 5).reachable().nth(500).unwrap().legal_moves().len(), 398);
}

#[test]
fn a_board_is_small_and_a_classic_one_allocates_nothing() {
    assert!(size_of::<Board>() <= 32);
    let centre = "b2".parse().unwrap();
    let allocations = allocation_counter::measure(|| _ = after(&Board::new(), centre).canonical());
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_key_spells_the_squares_in_base_three_up_to_forty() {
    assert_eq!(board("XO./.X./...").key(), Some(1 + 2 * 3 + 81));
    let game = Game::parse(Rules::new(8, 5, 5).unwrap(), Mark::O, "h5").unwrap();
    assert_eq!(game.board().key(), Some(2 * 3_u64.pow(39)));
    assert_eq!(empty(7, 6, 4).key(), None);
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_game_and_its_mirror_images_end_on_one_canonical_board(game in games()) {
        let (board, rules) = (game.board(), game.board().rules());
        let (canonical, way) = board.canonical();
        for symmetry in rules.symmetries() {
            let moves = game.moves().iter().map(|&square| symmetry.apply(square));
            let image = Game::from_moves(rules, board.first(), moves).unwrap();
            prop_assert_eq!(image.board().outcome(), board.outcome());
            prop_assert_eq!(&image.board().canonical().0, &canonical);
            prop_assert!(symmetry != way || image.board() == &canonical);
        }
        prop_assert!(rules.symmetries().any(|symmetry| symmetry == way));
    }

    #[test]
    fn symmetries_differ_and_their_inverses_undo_them(rules in rules_up_to(20)) {
        let everywhere = Rules::sized(20, 20).unwrap().squares();
        let mut maps = HashSet::new();
        for symmetry in rules.symmetries() {
            let map = Vec::from_iter(rules.squares().iter().map(|square| symmetry.apply(square)));
            prop_assert_eq!(SquareSet::from_iter(map.iter().copied()), rules.squares());
            prop_assert!(everywhere.iter().all(|s| symmetry.inverse().apply(symmetry.apply(s)) == s));
            maps.insert(map);
        }
        let expected = if rules.width() == rules.height() { 8 } else { 4 };
        prop_assert_eq!(rules.symmetries().count(), expected);
        // On a single row or column, some of them do the same.
        prop_assert!(maps.len() == expected || rules.width().min(rules.height()) == 1);
    }
}
