//! A program written against an earlier release must still compile, and mean the same.
//! So these matches have no wildcard, and these patterns no `..`: never add one.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{
    Blow, Direction, Engagement, Force, MapError, RuleSet, Stride, Swap, Weapon,
};
use face_a_face::dice::Target;
use face_a_face::link::{self, Link, LinkError};
use face_a_face::save::{self, SaveError};
use face_a_face::*;

use crate::support::{arena_of, dice, error, map, tide};

macro_rules! exhaustive {
    ($($type:ty: $pattern:pat,)*) => {
        $(const _: fn($type) = |value| match value { $pattern => {} };)*
    };
}

exhaustive! {
    RuleSet: RuleSet::Classic | RuleSet::Duel,
    Setup: Setup::Dice(_) | Setup::Arena(_, _),
    Link: Link::Resume | Link::Game(_) | Link::RandomArena(_, _),
    Outcome: Outcome::Won(_) | Outcome::Drawn,
    Event: Event::Rolled { face: _, round: _ } | Event::Busted { lost: _ } | Event::Held { banked: _, global: _ }
        | Event::Moved { walk: _, engagement: _ } | Event::Struck(_) | Event::Guarded { riposte: _ }
        | Event::Resigned | Event::DrawCalled,
    Action: Action::Roll | Action::Hold | Action::Move(_) | Action::Attack | Action::Defend | Action::Resign | Action::CallDraw,
    Illegal: Illegal::GameOver | Illegal::NotInThisGame | Illegal::NothingToHold | Illegal::OutOfReach
        | Illegal::FightUnderWay | Illegal::NoFightYet | Illegal::GuardAlreadyUp | Illegal::MustRiposte
        | Illegal::MissingRoll | Illegal::UnexpectedRoll | Illegal::TooEarlyForDraw,
    LinkError: LinkError::BadValue { parameter: _, value: _, allowed: _ } | LinkError::Conflicting { parameter: _ }
        | LinkError::Map(_) | LinkError::MovesWithoutMap | LinkError::TooLong { steps: _ }
        | LinkError::UnreadableStep { number: _, text: _ } | LinkError::IllegalStep { number: _, text: _, why: _ },
    MapError: MapError::RowCount(_) | MapError::RowLength { row: _, cells: _ } | MapError::UnknownLetter { row: _, letter: _ }
        | MapError::Repeated { row: _, letter: _ } | MapError::MissingPlayer(_) | MapError::PlayersTouch | MapError::WalledOff(_),
    SaveError: SaveError::Damaged | SaveError::Impossible | SaveError::Newer,
    Position: Position::Dice(_) | Position::Arena(_),
    Prospect: Prospect::Chance(_) | Prospect::Forced(Verdict::Win(_) | Verdict::Loss(_) | Verdict::Open),
    GameKind: GameKind::Dice | GameKind::Arena,
    Level: Level::Easy | Level::Normal | Level::Perfect,
    Player: Player::One | Player::Two,
    Language: Language::English | Language::French,
    Theme: Theme::Light | Theme::Dark,
    Target: Target::Fifty | Target::Hundred | Target::TwoHundred,
    Weapon: Weapon::Dagger | Weapon::Spear | Weapon::Sword | Weapon::Axe | Weapon::Hammer,
    Direction: Direction::Up | Direction::Right | Direction::Down | Direction::Left,
    Engagement: Engagement::Contact | Engagement::Bell,
    Blow: Blow { force: Force::Miss | Force::Hit | Force::Double, riposte: _, halved: _, damage: _, health: _ },
    Stride: Stride { cell: _, swap: None | Some(Swap { taken: _, left: _ }) },
    Seating: Seating { first: _, computer: None | Some(Computer { level: _, seat: _ }) },
    Entry: Entry { player: _, step: Step { action: _, face: _ }, event: _, after: _ },
    Advice: Advice { options: _ },
    Review: Review { chances: _, luck: _, skill: _, mistakes: _ },
    Mistake: Mistake { index: _, player: _, played: _, better: _, chance: _, cost: _ },
}

#[test]
fn the_base_parsers_refuse_what_a_setup_cannot_express() {
    let refused = |kind, query| match error(kind, query) {
        LinkError::BadValue { parameter, .. } => parameter,
        other => panic!("{other}"),
    };
    assert_eq!(refused(GameKind::Arena, "rules=tide"), "rules");
    assert_eq!(refused(GameKind::Arena, "rules=duel&health=100-140"), "health");
    assert_eq!(refused(GameKind::Dice, "start=0-30"), "start");
    assert_eq!(
        link::parse(GameKind::Dice, "start=0-0&moves=4"),
        Ok(Link::Game(Box::new(dice("4"))))
    );
    let saved = save::write_game(&tide(&["1o2"], ""), Series::default());
    assert_eq!(save::read_game(GameKind::Arena, &saved), Err(SaveError::Newer));
}

#[test]
fn the_base_getters_report_dice_duel_for_high_tide() {
    let game = tide(&["1o2"], "");
    assert_eq!(
        game.setup(),
        Setup::Arena(RuleSet::Duel, arena::Map::parse(&map(&["1o2"])).unwrap())
    );
    assert_eq!(arena_of(&game).rules(), RuleSet::Duel);
}

#[test]
fn errors_are_errors() {
    let errors: [Box<dyn std::error::Error>; 6] = [
        Illegal::NothingToHold.into(),
        MapError::RowCount(3).into(),
        error(GameKind::Dice, "moves=4hh").into(),
        link::read(GameKind::Dice, "move=4").unwrap_err().into(),
        SaveError::Newer.into(),
        NameTooLong.into(),
    ];
    for (error, word) in errors.iter().zip(["hold", "3 rows", "step 3", "moves", "later", "20"]) {
        assert!(error.to_string().contains(word), "{error}");
    }
}
