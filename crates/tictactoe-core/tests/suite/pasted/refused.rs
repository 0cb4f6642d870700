//! Texts that are no board, or could be more than one.

use tictactoe_core::{Board, ParseBoardError};

use super::board;

#[test]
fn a_tie_between_readings_is_refused_with_each_board() {
    for (text, boards) in [
        ("X|-\n-|-\n-|O\n-|-\n-|X", "2×5 (X./../.O/../.X) or 2×3 (X./.O/.X)"),
        (
            "X|O|X|O\n-|-|-|-\nX|O|X|O\n-|-|-|-\nO|X|O|X line=4",
            "4×5 (XOXO/..../XOXO/..../OXOX) or 4×3 (XOXO/XOXO/OXOX)",
        ),
        (
            "| | | | | |\n|--|--|--|--|--|\n|X| | | | |\n| |O| | | |",
            "5×3 (...../X..../.O...) or 5×2 (X..../.O...)",
        ),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert_eq!(message, format!("this could be {boards}; write the one that you mean"));
    }
}

#[test]
fn a_table_that_hides_where_its_columns_or_rows_are_is_refused() {
    for text in [
        // A blank column is narrower than the others.
        "   X\n X  \n   O",
        "    O   O   \n    X       \n        X   ",
        // Blank lines are its margin.
        "             \n             \n      O      \n      X   X  \n             ",
        // The blanks at the ends of its lines are gone.
        " O X\n   X\n O X",
        "=======\n  X\n  O\n  X\n=======",
        "\t\n\tX\tX\n\t \tO",
        // It is empty, and its frame is drawn with signs for empty.
        "..........\n:  :  :  :\n:  :  :  :\n:  :  :  :\n..........",
        "==\n..\n..\n..\n..\n==",
        "\n---------\n\n---------\n\n---------\n",
    ] {
        assert_eq!(text.parse::<Board>(), Err(ParseBoardError::AmbiguousSpaces), "{text:?}");
    }
}

#[test]
fn labels_by_which_a_name_is_another_square_are_refused() {
    for (text, labels) in [
        ("a b c d e f g h j\nX . . . . . . . .\nO . . . . . . . .", "a b c d e f g h j"),
        ("  a b c\n0 X . .\n1 . . .\n2 . . .", "0 1 2"),
        ("  a b c\n2 X . .\n1 . . .\n0 . . .", "0 1 2"),
        ("  0 1 2\nA X . .\nB . . .\nC . . .", "0 1 2"),
    ] {
        assert_eq!(text.parse::<Board>(), Err(ParseBoardError::OtherLabels(labels.into())));
    }
}

#[test]
fn a_refused_board_names_the_cause() {
    for (text, cause) in [
        ("", "no board"),
        ("none", "no board"),
        ("[null]", "no board"),
        ("-", "no board"),
        ("1", "no board"),
        ("X w ./. . ./. . .", "\"w\" is not a mark"),
        (" \n\n  ", "no board"),
        ("\n X\n\n", "only where that makes the board square"),
        ("X  |   |   ", "only where that makes the board square"),
        (" X\n O\n X", "only where that makes the board square"),
        ("\n O\nXX", "only where that makes the board square"),
        ("\n\t\tO\nO\tX\tX", "only where that makes the board square"),
        ("  -\n  O\n  X\n  X\n  -", "only where that makes the board square"),
        (&format!("{0:18}X{0:8}\n{0:27}\n{0:18}O{0:8}", ""), "makes the board square"),
        ("     \n- - -\n     \n- - -\n     \n- - -\n     ", "row 2 has 3"),
        ("O   \n X  \nX   ", "only where that makes the board square"),
        ("X../.../...\n.../.O./...", "several boards"),
        ("[[1,1,0],[-1,-1,0],[0,0,0]]", "write X, O, or a dot"),
        ("[1,1,0,2,2,0,0,0,0]", "write X, O, or a dot"),
        ("x,x,x,o,o,b,b,b,b,positive", "\"positive\" is not a square"),
        ("XOb/.X./..O", "\"b\" is not a mark"),
        ("0X./.../...", "0 could mean O"),
        ("0X/X0", "0 could mean O"),
        ("  a b c d\n1 X . .\n2 . O .\n3 . . .", "labels do not match"),
        ("    a  b\n 1  W  D \n 2  W  X ", "\"W\" is not a mark"),
        ("XO.//..O", "row 2 has 0,"),
        ("XO./.X/...", "row 2 has 2, but row 1 has 3"),
        ("XO.X.", "5 squares in one run"),
        ("X0./.../...", "0 could mean O or an empty square"),
        ("X?./.../...", "row 1: \"?\" is not a mark"),
        ("1 2 3\n4 X 6\n7 8 ?", "row 3: \"?\" is not a mark"),
        ("X|*\n | ", "\"*\" is not a mark"),
        ("X O 4\n4 X 6\n7 8 O", "\"4\" is not a mark"),
        ("[['X', 'O'], [None, None]", "do not pair up"),
        ("['X', 'O', None, None] X", "do not pair up"),
        ("['XO', '..]", "do not pair up"),
        (&format!("{}/", ".".repeat(21)), "each side must be 1 to 20"),
        (&format!("X./..{}", "\n".repeat(65_532)), "64 KiB"),
        (".../.../... line=4", "choose 1 to 3"),
        (".../.../... line=two", "\"line=two\""),
        (".../.../... line=2 line=3", "\"line=2\""),
        (".../.../... first=X first=O", "\"first=X\""),
        (".../.../... turn=O", "\"turn=O\""),
        ("XX./.../...", "counts are off: taking turns from X never gives X 2 marks and O 0"),
        ("O../.../... first=X", "counts are off"),
        ("XXX/OOO/...", "both X and O have a line"),
        ("XXX/OO./..O first=X", "O played after X had won"),
        ("XX.XX/O.O.O/..... line=2", "lines of X do not all pass through one last move"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{:?}: {message}", text.get(..40));
    }
    assert_eq!(board(&format!("X./..{}", "\n".repeat(65_531))), board("X./.."));
}
