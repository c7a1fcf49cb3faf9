//! The sheet that starts a game, and the one that changes who sits at it.

use face_a_face::{Level, Mode, Player};

use crate::controller::{Dialog, Draft};
use crate::scorebook::Who;
use crate::text::Phrase;
use crate::view::{FaceChoice, FaceView, HeadStartView, Screen};

#[derive(Clone, Debug, PartialEq)]
pub struct NewGameView {
    pub people: Vec<FaceChoice>,
    pub computer: FaceChoice,
    pub mode: Mode,
    pub starter: Starter,
    /// Two are seated.
    pub can_start: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Starter {
    pub seat: Player,
    pub face: FaceView,
    pub sentence: String,
}

/// Whom the computer can play as, once it is seated.
#[derive(Clone, Debug, PartialEq)]
pub struct RivalsView {
    pub rivals: Vec<(Level, FaceChoice)>,
    /// About the one who is picked.
    pub sentence: String,
}

/// One tap seats someone.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub faces: Vec<FaceChoice>,
}

fn draft<'a>(screen: &Screen<'a>) -> Option<&'a Draft> {
    let Dialog::NewGame(draft) = screen.app.dialogs.top()? else { return None };
    Some(draft)
}

fn household(screen: &Screen) -> Vec<Who> {
    screen.app.shelf.roster.present().map(|person| Who::Person(person.id)).collect()
}

impl NewGameView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (draft, words) = (draft(screen)?, screen.words);
        let choice = |who: &Who| {
            let seat = Player::BOTH.into_iter().find(|&it| draft.seats[it].as_ref() == Some(who));
            FaceChoice::seated(screen, who, seat)
        };
        let computer = choice(&Who::Computer(draft.level().unwrap_or(Level::Easy)));
        let seat = draft.first;
        let first = draft.seats[seat].clone().unwrap_or_else(|| Who::Visitor(<_>::default()));
        Some(Self {
            people: household(screen).iter().map(choice).collect(),
            computer: FaceChoice { name: words.say(Phrase::ComputerBriefly), ..computer },
            mode: draft.mode,
            starter: Starter {
                seat,
                face: FaceView::of(screen, &first, seat),
                sentence: words.fill(Phrase::GoesFirst, &[&words.who(&first, seat)]),
            },
            can_start: draft.sides().is_some(),
        })
    }

    pub fn head_start(screen: &Screen) -> Option<HeadStartView> {
        let draft = draft(screen).filter(|draft| draft.has_head_starts())?;
        Some(HeadStartView::of(screen, draft.mode, &draft.sides()?, draft.leads()))
    }
}

impl RivalsView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let (picked, kind) = (draft(screen)?.level()?, draft(screen)?.mode.kind());
        let rival = |level| (level, FaceChoice::of(screen, &Who::Computer(level), level == picked));
        Some(Self {
            rivals: Level::trail(kind).iter().copied().map(rival).collect(),
            sentence: screen.words.rival_introduced(picked, kind),
        })
    }
}

impl SeatView {
    pub fn of(screen: &Screen) -> Option<Self> {
        let &Dialog::Seat(seat) = screen.app.dialogs.top()? else { return None };
        let table = screen.app.table.as_ref()?;
        let sitter = screen.app.shelf.roster.identities().who(&table.sides[seat]);
        let choice = |who: Who| FaceChoice::seated(screen, &who, (who == sitter).then_some(seat));
        let rivals = Level::trail(table.game.kind()).iter().copied().map(Who::Computer);
        Some(Self { faces: household(screen).into_iter().chain(rivals).map(choice).collect() })
    }
}
