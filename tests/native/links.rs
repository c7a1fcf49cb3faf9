use face_a_face::GameKind::{Arena, Dice};
use face_a_face::arena::{MapError, Variant};
use face_a_face::link::{self, LinkError, MAX_STEPS};
use face_a_face::{ByPlayer, Computer, Illegal, Level, Mode, Name, Options, Player, Seating};

use crate::support::{classic, dice, error, game, map};

#[test]
fn what_chat_apps_do_to_a_link_changes_nothing() {
    for query in [
        "?MOVES=46H31",
        "moves=46h31/",
        "moves=46h31.",
        "moves=46h31).",
        "moves=46h31%5D",
        "moves=%2046+h 31%C2%A0",
        "utm_source=x&moves=46h31&fbclid=%E0%A4%A",
        "moves=46h31?utm_source=chat",
        "target=100&amp;moves=46h31&moves=46h31",
    ] {
        assert_eq!(game(Dice, query), dice("46h31"), "{query}");
    }
    let shouted = format!("map={}&moves=b1-x.", map(&["1o2a"])).to_uppercase();
    assert_eq!(game(Arena, &shouted), classic(&["1o2a"], "b1-x"));
}

#[test]
fn a_query_about_nothing_resumes() {
    for kind in [Dice, Arena] {
        assert_eq!(link::read(kind, ""), Ok(None));
        assert_eq!(link::read(kind, "?fbclid=1&x"), Ok(None));
    }
}

#[test]
fn an_arena_link_without_a_map_asks_for_a_random_one() {
    let computer = Some(Computer { level: Level::Perfect, seat: Player::Two });
    let seating = Seating { first: Player::Two, computer };
    let asked = link::read(Arena, "rules=duel&first=2&vs=perfect").unwrap().unwrap();
    assert_eq!(
        (asked.options, asked.game),
        (Options::new(Mode::Arena(Variant::Duel)).seated(seating), None)
    );
    assert_eq!(error(Arena, "moves=a2"), LinkError::MovesWithoutMap);
}

#[test]
fn a_bad_link_names_its_cause() {
    let step = |number, text: &str, why| LinkError::IllegalStep { number, text: text.into(), why };
    let unreadable = |number, text: &str| LinkError::UnreadableStep { number, text: text.into() };
    let moves = |moves| format!("map={}&moves={moves}", map(&["1oooo2"]));
    assert_eq!(error(Dice, "moves=46hh"), step(4, "h", Illegal::NothingToHold));
    assert_eq!(error(Dice, "moves=47"), unreadable(2, "7"));
    assert_eq!(error(Dice, "moves=4é"), unreadable(2, "é"));
    assert_eq!(error(Dice, "moves=4&moves=5"), LinkError::Conflicting { parameter: "moves" });
    assert_eq!(error(Arena, &moves("a2-j9")), step(2, "j9", Illegal::OutOfReach));
    assert_eq!(error(Arena, &moves("a2--f2")), unreadable(2, ""));
    assert_eq!(error(Arena, &moves("a11")), unreadable(1, "a11"));
    assert_eq!(error(Arena, "map="), LinkError::Map(MapError::RowCount(1)));
    let allowed = vec!["50", "100", "200"];
    assert_eq!(
        error(Dice, "target=75"),
        LinkError::BadValue { parameter: "target", value: "75".into(), allowed }
    );
}

#[test]
fn twenty_thousand_steps_load_and_one_more_does_not() {
    assert_eq!(dice(&"1".repeat(MAX_STEPS)).entries().len(), 20_000);
    let too_long = format!("moves={}", "1".repeat(MAX_STEPS + 1));
    assert_eq!(error(Dice, &too_long), LinkError::TooLong { steps: 20_001 });
}

#[test]
fn a_slip_in_a_parameters_name_is_refused_with_both_names() {
    for (kind, query, found, meant) in [
        (Dice, "target=100&move=46h31", "move", "moves"),
        (Dice, "TRAGET=50", "traget", "target"),
        (Dice, "moves=4&startt=0-30", "startt", "start"),
        (Arena, "rules=duel&mpa=1o2", "mpa", "map"),
        (Arena, "rulez=duel", "rulez", "rules"),
    ] {
        assert_eq!(link::read(kind, query), Err(LinkError::Slip { found: found.into(), meant }));
    }
    // Too short, another route's, already there, or a leftover of `&amp;`.
    for (kind, query) in
        [(Dice, "v=2"), (Dice, "mpa=1"), (Dice, "moves=4&move=5"), (Arena, "amp=1")]
    {
        assert!(link::read(kind, query).is_ok(), "{query}");
    }
}

#[test]
fn a_head_start_is_read_within_its_range() {
    let pig = game(Dice, "target=50&start=0-49&first=2&moves=2h");
    assert_eq!(pig.position().dice().unwrap().global(Player::Two), 51);
    let duel = game(Arena, &format!("rules=duel&health=200-140&map={}&moves=b1-x2", map(&["1o2"])));
    assert_eq!(
        Player::BOTH.map(|player| duel.position().arena().unwrap().health(player)),
        [200, 130]
    );
    for (kind, query, allowed) in [
        (Dice, "target=50&start=0-50", 0..=49),
        (Dice, "start=30", 0..=99),
        (Dice, "start=-1-5", 0..=99),
        (Arena, "rules=tide&health=99-100", 100..=200),
        (Arena, "rules=duel&health=100-201", 100..=200),
    ] {
        assert!(
            matches!(link::read(kind, query), Err(LinkError::HeadStart { range, .. }) if range == allowed)
        );
    }
    assert_eq!(link::read(Arena, "health=100-140"), Err(LinkError::NoHeadStart));
}

#[test]
fn names_travel_as_typed() {
    let names = ByPlayer(["Zoé & <Li>?", "1+1."].map(|name| Name::new(name).unwrap()));
    let query = link::write_shared(&dice("46"), &names, None) + ").";
    assert_eq!(link::read(Dice, &query).unwrap().unwrap().names, names);
    let long = format!("moves=4&player2={}", "x".repeat(21));
    assert_eq!(link::read(Dice, &long), Err(LinkError::NameTooLong { parameter: "player2" }));
}

#[test]
fn a_parameter_run_together_with_its_value_is_a_slip() {
    for (kind, query, found, meant) in [
        (Dice, "?moves6436", "moves6436", "moves"),
        (Dice, "moves=4&TARGET50.", "target50", "target"),
        (Dice, "moves%3D46", "moves=46", "moves"),
        (Dice, "moves6436=", "moves6436", "moves"),
        (Dice, "vsperfect", "vsperfect", "vs"),
        (Dice, "player1Ann", "player1ann", "player1"),
        (Arena, "rulestide", "rulestide", "rules"),
        (Arena, "map1ooxoooooo-oooooaoooo", "map1ooxoooooo-oo…", "map"),
    ] {
        assert_eq!(link::read(kind, query), Err(LinkError::Slip { found: found.into(), meant }));
    }
    for query in ["startapp", "firstrun", "vscode", "target_id=5", "moves", "map12"] {
        assert_eq!(link::read(Dice, query), Ok(None), "{query}");
    }
}

#[test]
fn names_alone_are_an_invitation() {
    for kind in [Dice, Arena] {
        let invitation = link::read(kind, "player2=Bob&fbclid=1").unwrap().unwrap();
        assert!(invitation.names_only);
        assert_eq!(invitation.names.0.each_ref().map(Name::as_str), ["", "Bob"]);
        assert!(!link::read(kind, "player2=Bob&first=1").unwrap().unwrap().names_only);
        assert_eq!(link::read(kind, "player1=%20&player2="), Ok(None));
    }
}

#[test]
fn an_id_is_read_only_after_the_hash_and_an_odd_one_is_ignored() {
    let id = |query| link::read(Dice, query).unwrap().unwrap().id;
    assert_eq!(id("moves=4#player1=Ann&ID=12)."), Some(12));
    for query in ["moves=4&id=12", "moves=4#id=x", "moves=4#id=9007199254740992", "moves=4#top"] {
        assert_eq!(id(query), None, "{query}");
    }
}
