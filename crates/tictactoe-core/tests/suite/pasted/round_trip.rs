//! Random boards, drawn and read again.

use tictactoe_core::Board;

use super::drawing::{Choices, FORMS};

#[test]
fn a_drawn_board_comes_back_or_is_refused_and_a_square_one_comes_back() {
    let mut choices = Choices::seeded(1);
    for (name, draw) in FORMS {
        let (mut squares, mut others) = (0, 0);
        for _ in 0..1500 {
            let drawn = choices.board();
            let text = draw(&drawn, &mut choices);
            let text = choices.pasted(&text, &drawn);
            let is_square = drawn.rules().width() == drawn.rules().height();
            match text.parse::<Board>() {
                Ok(read) => assert_eq!(read, drawn, "{name}:\n{text}"),
                Err(error) if is_square => panic!("{name}: {error}:\n{text}"),
                Err(_) => continue,
            }
            *if is_square { &mut squares } else { &mut others } += 1;
        }
        assert!(squares > 500 && others > 300, "{name}: only {squares} and {others} came back");
    }
}

#[test]
fn a_careless_drawing_is_mistaken_only_for_a_square_board_with_the_same_marks() {
    let marks = |board: &Board| Vec::from_iter(board.marks().flatten());
    let mut choices = Choices::seeded(2).careless();
    for (name, draw) in FORMS {
        let mut oblongs = 0;
        for _ in 0..1500 {
            let drawn = choices.board();
            let text = draw(&drawn, &mut choices);
            let text = choices.pasted(&text, &drawn);
            let Ok(read) = text.parse::<Board>() else { continue };
            let is_square = read.rules().width() == read.rules().height();
            let is_its_twin = is_square && marks(&read) == marks(&drawn);
            assert!(read == drawn || is_its_twin, "{name}: {drawn} came back as {read}:\n{text}");
            oblongs += usize::from(!is_square);
        }
        assert!(oblongs > 200, "{name}: only {oblongs} came back");
    }
}
