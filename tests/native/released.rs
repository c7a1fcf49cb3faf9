//! A program written against an earlier release must still compile, and mean the same.
//! So these matches have no wildcard, and the patterns of `exhaustive!` no `..`: never add one.

use face_a_face::arena::solver::Verdict;
use face_a_face::arena::{
    Blow, Direction, Engagement, Force, MapError, RuleSet, Stride, Swap, Variant, Weapon,
};
use face_a_face::dice::Target;
use face_a_face::link::{self, Invitation, Link, LinkError, Refusal};
use face_a_face::puzzle::{Idea, Puzzle};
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
    NameTooLong: NameTooLong,
    ByPlayer<u8>: ByPlayer([_, _]),
}

/// These types may grow, but never lose a variant or a field.
macro_rules! at_least {
    ($($type:ty: $pattern:pat,)*) => {
        $(const _: fn($type) -> bool = |value| matches!(Some(value), Some($pattern));)*
    };
}

at_least! {
    Variant: Variant::Classic | Variant::Duel | Variant::Tide,
    Mode: Mode::Pig(_) | Mode::Arena(_),
    Options: Options { mode: _, seating: _, head_start: _, .. },
    Ending: Ending::TargetReached | Ending::Knockout | Ending::Stranded | Ending::Resignation | Ending::AgreedDraw,
    Grade: Grade::Best | Grade::Good | Grade::Mistake | Grade::Blunder,
    Invitation: Invitation { options: _, game: _, names: _, .. },
    Refusal: Refusal::Invalid(_) | Refusal::Slip { found: _, meant: _ } | Refusal::NoHeadStart
        | Refusal::HeadStart { parameter: _, value: _, range: _ } | Refusal::NameTooLong { parameter: _ },
    Puzzle: Puzzle { game: _, win_in: _, .. },
    Idea: Idea::StrikeFirst | Idea::ArmOnTheWay | Idea::CutOff | Idea::Deny | Idea::Wait,
    Settings: Settings { language: _, theme: _, names: _, sound: _, shortcuts: _, face_to_face: _, threats: _,
        tap_to_preview: _, coach: _, .. },
    Reason: Reason::HoldingWins | Reason::NothingAtStake | Reason::SmallStake { stake: _ } | Reason::LargeStake { stake: _ }
        | Reason::TheyNeedOnly { points: _ } | Reason::YouNeedOnly { points: _ } | Reason::StillBehind { points: _ }
        | Reason::BanksALead { points: _ } | Reason::YouStrikeFirst { yours: _, theirs: _ }
        | Reason::BellRings { you_open: _, yours: _, theirs: _ } | Reason::StrandsThem | Reason::RisksStranding
        | Reason::TheyStrikeFirst { from: _ } | Reason::TheirAttackFails | Reason::TheyReach { weapon: _, at: _ }
        | Reason::YouTake { weapon: _ } | Reason::ForcesFight { moves: _ } | Reason::Cornered { moves: _ }
        | Reason::OutOfReach | Reason::CanFinish { faces: _ } | Reason::Race { yours: _, theirs: _ }
        | Reason::GuardSaves | Reason::ReadiesRiposte,
}

// Functions keep their paths and their signatures.
const _: fn(Setup, Seating) -> Game = Game::new;
const _: fn(Options, Option<arena::Map>) -> Option<Game> = Game::with_options;
const _: fn(Variant) -> RuleSet = Variant::base;
const _: fn(arena::Tide, arena::Cell) -> bool = arena::Tide::covers;
const _: fn(GameKind, &str) -> Result<Option<Invitation>, Refusal> = link::read;
const _: fn(GameKind, &str) -> Option<Game> = link::read_saved;
const _: fn(&Game, &ByPlayer<Name>) -> String = link::write_with_names;
const _: fn(&'static str) -> link::Query<'static> = link::Query::parse;
const _: fn(&Game, Series) -> String = save::write_game;
const _: fn(&str, u32) -> Result<u8, SaveError> = save::read;
const _: fn(usize) -> Option<Puzzle> = Puzzle::of_ladder;
const _: fn(time::Date) -> Option<Puzzle> = Puzzle::of_day;
const _: fn(usize) -> Option<Idea> = puzzle::chapter_of;
const _: [fn(&Advice) -> Option<u16>; 2] = [puzzle::win_in, puzzle::loss_in];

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
