//! The field's running counts, against a plain count made square by square.

use super::*;

/// The patterns of `mark` on an empty square, from the board alone, and sorted.
fn patterns(board: &Board, mark: Mark, square: Square) -> [Pattern; 4] {
    let line = board.rules().line();
    let mut patterns = [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(right, down): (isize, isize)| {
        let (mut own, mut blocked) = (0, 0);
        for bit in 0..2 * line - 1 {
            let steps = bit as isize + 1 - line as isize;
            let column = square.column().checked_add_signed(steps * right);
            let row = square.row().checked_add_signed(steps * down);
            let there = column.zip(row).and_then(|(column, row)| Square::new(column, row));
            match there.filter(|&there| board.rules().contains(there)).map(|s| board.get(s)) {
                Some(None) => {}
                Some(Some(holder)) if holder == mark => own |= 1 << bit,
                _ => blocked |= 1 << bit,
            }
        }
        Pattern::of(own, blocked, line)
    });
    patterns.sort();
    patterns
}

fn assert_agrees(field: &Field, board: &Board) {
    for mark in [Mark::X, Mark::O] {
        let mut counts = Counts::default();
        for square in board.legal_moves() {
            let (patterns, mut kept) =
                (patterns(board, mark, square), field.cross(mark, square).patterns());
            kept.sort();
            assert_eq!(kept, patterns, "{mark} on {square} in {board}");
            let Prospect { threat, worth, .. } = Prospect::of(patterns);
            counts.worth.to_move += i32::from(worth.to_move);
            counts.worth.waiting += i32::from(worth.waiting);
            counts.threats[threat as usize] += i16::from(threat >= Counts::LEAST);
            counts.fours.extend((threat >= Threat::Four).then_some(square));
        }
        assert_eq!(*field.counts(mark), counts, "{mark} in {board}");
        assert!(field.squares_with(mark, Threat::Five).eq(board.winning_moves(mark)), "{board}");
    }
}

#[test]
fn moves_and_undoing_keep_the_counts_that_a_fresh_look_finds() {
    let mut checked = 0;
    for (width, height, line) in
        [(15, 15, 5), (20, 20, 6), (8, 8, 4), (20, 3, 7), (20, 20, 20), (4, 9, 2)]
    {
        let mut boards = vec![Board::with_rules(Rules::new(width, height, line).unwrap(), Mark::O)];
        let mut field = Field::new(&boards[0]);
        while let Some(board) = boards.last().filter(|_| boards.len() < 90) {
            assert_agrees(&field, board);
            let quiet = board.legal_moves() - board.winning_moves(board.turn());
            let moves = (quiet & field.near()).or_else(|| quiet).iter();
            let any = |&s: &Square| scramble(field.hash() ^ board.rules().index(s) as u64);
            let Some(square) = moves.min_by_key(any) else { break };
            field.play(square);
            boards.push(board.after(square).unwrap());
        }
        for pair in boards.windows(2).rev() {
            (pair[0].legal_moves() & pair[1].squares_of(pair[0].turn()))
                .iter()
                .for_each(|s| field.undo(s));
            assert_agrees(&field, &pair[0]);
            assert_agrees(&Field::new(&pair[0]), &pair[0]);
            checked += 1;
        }
    }
    assert!(checked > 300);
}

#[test]
fn shapes_have_their_usual_names() {
    // The new mark goes on the star.
    for (text, expected) in [
        ("O..*O", Pattern::Dead),
        ("....*....", Pattern::FreeOne),
        ("O*X....", Pattern::Two),
        ("...*..X...", Pattern::OpenTwo),
        ("....*X....", Pattern::FreeTwo),
        ("OXX*....", Pattern::Three),
        ("..X.*.X..", Pattern::Three),
        ("O.X*X..O", Pattern::OpenThree),
        ("..X*.X..", Pattern::OpenThree),
        ("..X*X..", Pattern::FreeThree),
        ("OXXX*..", Pattern::Four),
        (".XX.*X.", Pattern::Four),
        (".XX*X.", Pattern::OpenFour),
        ("X.X*X.X", Pattern::OpenFour),
        ("XXX*XX", Pattern::Five),
    ] {
        let padded = format!("OOOO{text}OOOO");
        let stretch = &padded.as_bytes()[text.find('*').unwrap()..][..9];
        let bits = |sign| stretch.iter().fold(0, |bits, &s| bits << 1 | u64::from(s == sign));
        assert_eq!(Pattern::of(bits(b'X'), bits(b'O'), 5), expected, "{text}");
    }
}
