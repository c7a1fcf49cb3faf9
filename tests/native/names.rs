use face_a_face::{Name, NameTooLong};

fn name(typed: &str) -> Name {
    Name::new(typed).unwrap()
}

#[test]
fn names_are_tidied_and_limited_to_twenty_characters() {
    assert_eq!(Name::new(" <b>Zoé \n\u{202e}Li ").unwrap().as_str(), "<b>Zoé Li");
    assert!(Name::new(&"李".repeat(20)).is_ok());
    assert_eq!(Name::new(&"李".repeat(21)), Err(NameTooLong));
    let family = "👨‍👩‍👧‍👦";
    assert!(Name::new(&family.repeat(20)).is_ok() && Name::new(&"e\u{301}".repeat(20)).is_ok());
    assert_eq!(Name::new(&family.repeat(21)), Err(NameTooLong));
    assert_eq!(Name::new(&format!("e{}", "\u{301}".repeat(500))), Err(NameTooLong));
}

#[test]
fn a_long_name_is_shortened_by_whole_characters() {
    let family = "👨‍👩‍👧‍👦";
    assert_eq!(Name::shortened(" Zoé  Li "), name("Zoé Li"));
    assert_eq!(Name::shortened("Marie-Anne de Saint Exupéry"), name("Marie-Anne de Saint"));
    assert_eq!(Name::shortened(&family.repeat(30)), name(&family.repeat(20)));
    assert_eq!(Name::shortened(&format!("Zoe{} Li", "\u{301}".repeat(500))), name("Zoe\u{301} Li"));
    let endless = format!("Li 👨{}", "\u{200d}👨".repeat(500));
    assert_eq!(Name::shortened(&endless), name("Li"));
}

#[test]
fn piles_of_accents_are_kept_but_not_shown() {
    let pile: String = ('\u{300}'..).take(60).collect();
    let piled = name(&format!("Zo{pile}e"));
    assert_eq!(piled.as_str().chars().count(), 63);
    assert_eq!(piled.legible(), "Zo\u{300}\u{301}\u{302}\u{303}e");
    assert_eq!(name(&format!("ก{}", "\u{e49}".repeat(60))).legible(), "ก้");
    let hidden = name(&format!("e{}", "\u{301}\u{34f}".repeat(60)));
    assert_eq!(hidden.legible().matches('\u{301}').count(), 1);
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    for whole in ["Nguye\u{302}\u{303}n", "น้ำผึ้ง", "लक्ष्मी फ़ूँ", "བསྒྲུབས", "👩🏽‍❤️‍💋‍👨🏽", "1️⃣", scotland]
    {
        assert_eq!(name(whole).legible(), whole);
    }
}
