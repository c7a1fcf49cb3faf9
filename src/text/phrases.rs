//! Each phrase in English, then in French. One that lacks either does not compile.
//!
//! See [`super::Words::fill`] for the blanks. Type plain spaces around French punctuation: they are
//! made non-breaking on the way out.

use std::sync::LazyLock;

use face_a_face::Language;

macro_rules! phrases {
    ($($name:ident: $english:literal, $french:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Phrase {
            $($name,)*
        }

        impl Phrase {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn template(self, language: Language) -> &'static str {
                // Each language is one text, split when first needed: a table of addresses doesn't compress.
                static ENGLISH: LazyLock<Vec<&str>> = LazyLock::new(|| concat!($($english, "\n",)*).lines().collect());
                static FRENCH: LazyLock<Vec<&str>> = LazyLock::new(|| concat!($($french, "\n",)*).lines().collect());
                let templates = match language {
                    Language::English => &ENGLISH,
                    Language::French => &FRENCH,
                };
                templates[self as usize]
            }
        }
    };
}

phrases! {
    // Numbers
    Thousands: "{0},{1}", "{0}\u{a0}{1}";
    Percent: "{0}%", "{0} %";

    // Shell and home
    AppName: "Face à Face", "Face à Face";
    HomeTitle: "Face à Face · Two games for two", "Face à Face · Deux jeux à deux";
    PageTitle: "{0} · Face à Face", "{0} · Face à Face";
    Tagline: "Two games on one screen, with a friend or against the computer.",
        "Deux jeux sur un seul écran, à deux ou contre l’ordinateur.";
    DiceGame: "Pig", "Le Cochon";
    DiceBlurb: "Roll again, or bank it before a 1 takes it all?", "Relancer, ou tout garder avant le 1 fatal ?";
    ArenaGame: "The Arena", "L’Arène";
    ArenaBlurb: "Race for the best weapon, then pick your moment.", "Prenez la meilleure arme, puis frappez.";
    Resume: "Resume", "Reprendre";
    TwoPlayers: "Two players", "À deux";
    Alone: "Play the computer", "Contre l’ordinateur";
    ScoreLine: "{0}: {1} · {3}: {2}", "{0} : {1} · {3} : {2}";
    Labelled: "{0}: {1}", "{0} : {1}";
    Home: "Home", "Accueil";
    OtherLanguage: "Français", "English";
    NotFound: "Page not found", "Page introuvable";
    NotFoundHint: "This roll went off the table.", "Ce dé a roulé sous la table.";
    BackHome: "Back to the games", "Retour aux jeux";
    Install: "Install the app", "Installer l’application";
    InstallOnIos: "Tap Share in your browser, then “Add to Home Screen”. The games then open like any app, even offline.",
        "Touchez Partager dans votre navigateur, puis « Sur l’écran d’accueil ». Les jeux s’ouvriront comme une application, même hors ligne.";
    Close: "Close", "Fermer";
    Cancel: "Cancel", "Annuler";

    // Players
    PlayerNumber: "Player {0}", "Joueur {0}";
    Computer: "Computer", "L’ordinateur";
    ComputerAt: "Computer ({0})", "L’ordinateur ({0})";
    Easy: "Easy", "Facile";
    Normal: "Normal", "Normal";
    Perfect: "Perfect", "Parfait";
    Wins: "{0} {0|win|wins}", "{0} {0|victoire|victoires}";
    Global: "Score", "Score";
    Round: "Round", "Ce tour";
    OutOf: "of {0}", "sur {0}";
    Health: "Health", "Vie";
    HealthOf: "Health: {0}", "Vie : {0}";
    Damage: "Damage", "Dégâts";
    Chance: "Chance of winning", "Chances de gagner";
    GuardUp: "Guard up", "En garde";
    RiposteReady: "Riposte ready", "Riposte prête";

    // Weapons
    Dagger: "Dagger", "Dague";
    Spear: "Spear", "Lance";
    Sword: "Sword", "Épée";
    Axe: "Axe", "Hache";
    Hammer: "War hammer", "Marteau de guerre";
    TheDagger: "the dagger", "la dague";
    TheSpear: "the spear", "la lance";
    TheSword: "the sword", "l’épée";
    TheAxe: "the axe", "la hache";
    TheHammer: "the war hammer", "le marteau de guerre";
    WithDamage: "{0} ({1})", "{0} ({1})";
    WithDamageAgainst: "{0} ({1} against {2})", "{0} ({1} contre {2})";
    Upset: "{0} deals {1} against {2}", "{0} inflige {1} contre {2}";

    // Buttons
    Roll: "Roll", "Lancer";
    Hold: "Hold", "Garder";
    Attack: "Attack", "Attaquer";
    Riposte: "Riposte", "Riposter";
    Defend: "Defend", "Parer";
    Undo: "Undo", "Annuler le coup";
    Resign: "Resign", "Abandonner";
    CallDraw: "Call a draw", "Partie nulle";
    TryRules: "Try {0}", "Essayer {0}";
    FightItOut: "Fight it out", "Finir le combat";
    Stop: "Stop", "Arrêter";
    NewGame: "New game", "Nouvelle partie";
    Rematch: "Rematch", "Revanche";

    // What to do
    IsPlaying: "{0} is playing…", "{0} joue…";
    RollTheDie: "{0}, roll the die.", "{0}, lancez le dé.";
    RollOrHold: "{0}, roll again or hold.", "{0}, relancez ou gardez.";
    HoldToWin: "{0}, hold to win!", "{0}, gardez pour gagner !";
    PickCell: "{0}, move to a marked cell.", "{0}, allez sur une case marquée.";
    AttackOrDefend: "{0}, attack or defend.", "{0}, attaquez ou parez.";
    AttackNow: "{0}, attack.", "{0}, attaquez.";
    StrikeRiposte: "{0}, strike your riposte!", "{0}, ripostez !";
    Winner: "{0} wins!", "{0} gagne !";
    FightingItOut: "Blow for blow! Tap to stop.", "Coup pour coup ! Touchez pour arrêter.";
    ByResignation: "{0} resigned.", "{0} a abandonné.";
    ByStranding: "{0} is stranded by the tide.", "La marée a pris {0} au piège.";
    DrawWithPerfect: "A draw against Perfect: nobody can do better!", "Une nulle contre Parfait : on ne peut pas faire mieux !";
    TryHarder: "You keep winning. Try {0}?", "Vous gagnez sans cesse. Essayer {0} ?";
    TryEasier: "A hard run. Try {0}?", "Dure série. Essayer {0} ?";
    TryHeadStart: "A hard run. Take a head start?", "Dure série. Prendre de l’avance ?";
    HopeForDraw: "Perfect never errs: here a draw is the best result, and a feat.",
        "Parfait ne se trompe jamais : ici, la nulle est le meilleur résultat, et un exploit.";
    HopeForChance: "Perfect never errs, but the die may: with best play you win {0} games in 100.",
        "Parfait ne se trompe jamais, mais le dé décide : en jouant au mieux, vous gagnez {0} parties sur 100.";
    DrawRefused: "The computer declines: it has a forced win.", "L’ordinateur refuse : il tient une victoire forcée.";
    Draw: "It’s a draw", "Partie nulle";
    SeriesScore: "Series · {0}: {1} · {3}: {2}", "Série · {0} :\u{a0}{1} · {3} :\u{a0}{2}";
    FirstTo: "First to bank {0} wins. A 1 loses the round.", "Objectif : {0}. Un 1 efface les points du tour.";
    MoveHint: "Cross a weapon to take it. Stop next to your rival to fight.",
        "Passez sur une arme pour la prendre, rejoignez l’adversaire pour combattre.";
    DefendHint: "Defend halves the next blow you take.", "Parer divise par deux le prochain coup reçu.";
    DuelDefendHint: "Defend halves the next blow and readies a riposte.",
        "Parer amortit le prochain coup et prépare une riposte.";
    GuardHint: "You can’t defend: your guard is already up.", "Impossible de parer : vous êtes déjà en garde.";
    GuardedHint: "{0} is on guard: your attack will deal only {1}.",
        "{0} est en garde : votre attaque n’infligera que {1} dégâts.";
    RiposteHint: "You can’t defend twice. A riposte never misses.",
        "Pas deux parades de suite. Une riposte ne rate jamais.";
    DrawHint: "20 moves each and no fight. Play on, agree a draw, or try livelier rules.",
        "20 tours sans combat. Continuez, faites nulle ou essayez des règles plus vives.";
    PreviewQuiet: "{0}: you’d hold {1}, no fight.", "{0} : vous auriez {1}, sans combat.";
    PreviewFight: "{0}: fight! You’d strike first with {1}.", "{0} : combat ! Vous frapperiez d’abord avec {1}.";
    PreviewBell: "{0}: the bell rings! You’d hold {1}, and {2} would strike first.",
        "{0} : la cloche sonne ! Vous auriez {1}, et {2} frapperait d’abord.";
    PreviewStranded: "{0}: you’d hold {1}, but the water could strand you!", "{0} : vous auriez {1}, mais la marée pourrait vous piéger !";
    PreviewStrands: "{0}: the water strands {1}, and you win.", "{0} : la marée prend {1} au piège, et vous gagnez.";
    PreviewUpset: "{0} Beware: {1}.", "{0} Attention : {1}.";
    WaterInTheWay: "That’s water. A move must end on dry floor.", "C’est de l’eau. Un coup doit finir au sec.";
    WetFeetHint: "You’re in the water: this move must end on dry floor.", "Vous avez les pieds dans l’eau : ce coup doit finir au sec.";
    FloodHint: "The striped ring is about to flood. Its weapons will sink.", "L’anneau rayé va être inondé. Ses armes vont couler.";
    UpsetHint: "Remember: {0}.", "À retenir : {0}.";
    FloodIn: "The water rises in {0} {0|move|moves}.", "L’eau monte dans {0} {0|coup|coups}.";
    TapAgain: "Tap again to confirm.", "Touchez à nouveau pour confirmer.";
    TooFar: "Out of reach: go 1 to 3 cells in a straight line.", "Hors de portée : avancez de 1 à 3 cases en ligne droite.";
    RockInTheWay: "That’s a rock. Pick a marked cell.", "C’est un rocher. Choisissez une case marquée.";
    BellIn: "Bell in {0} {0|turn|turns}. {1} would act first.", "Cloche dans {0} {0|tour|tours}. {1} commencerait.";
    FaceDeals: "A {0} deals {1}", "Un {0} inflige {1}";

    // The board
    Map: "Map", "Carte";
    Rock: "rock", "rocher";
    Reachable: "reachable", "accessible";
    StartsFight: "starts the fight", "engage le combat";
    Threatened: "open to attack", "exposée à une attaque";
    Water: "under water", "sous l’eau";
    FloodsSoon: "about to flood", "bientôt inondée";
    RisksStranding: "risk of being stranded", "risque de piège";
    WeaponLying: "{0}, {1} damage", "{0}, {1} dégâts";
    Holding: "{0} with {1}", "{0} avec {1}";
    DieShows: "The die shows {0}", "Le dé indique {0}";
    DieUnrolled: "The die, not rolled yet", "Le dé, pas encore lancé";
    DieRolling: "The die is rolling", "Le dé roule";
    MissFlash: "Miss", "Raté";
    DoubleFlash: "Double!", "Double !";
    RiposteFlash: "Riposte!", "Riposte !";
    FightFlash: "Fight!", "Combat !";
    BellFlash: "The bell!", "La cloche !";
    BlockFlash: "Blocked", "Paré";
    GuardFlash: "On guard", "En garde";
    KnockoutFlash: "Knockout!", "K.-O. !";
    StrandedFlash: "Stranded!", "Pris au piège !";

    // The log
    Log: "Game history", "Historique de la partie";
    NothingYet: "Every step will be noted here.", "Chaque coup sera noté ici.";
    Earlier: "Show earlier steps", "Voir les coups précédents";
    Rolled: "{0} rolls a {1}: {2} this round.", "{0} fait un {1} (total du tour : {2}).";
    Busted: "{0} rolls a 1 and loses {1} points.", "{0} fait un 1 et perd {1} points.";
    BustedAtOnce: "{0} rolls a 1 straight away.", "{0} fait un 1 dès le premier lancer.";
    Held: "{0} banks {1} points: {2} in all.", "{0} garde {1} points (score : {2}).";
    Moved: "{0} moves to {1}.", "{0} va en {1}.";
    MovedAndTook: "{0} moves to {1} and takes {2}.", "{0} va en {1} et prend {2}.";
    AndFight: "{0} The fight begins!", "{0} Le combat commence !";
    AndBell: "{0} The bell rings: fight!", "{0} La cloche sonne : au combat !";
    AndFlood: "{0} The water rises.", "{0} L’eau monte.";
    AndStranded: "{0} {1} is stranded!", "{0} La marée prend {1} au piège !";
    Struck: "{0} deals {1}", "{0} inflige {1} dégâts";
    RolledHit: "{0} rolls a {2} and deals {1}", "{0} fait un {2} et inflige {1} dégâts";
    RolledDouble: "{0} rolls a {2}: double! {1} damage", "{0} fait un {2} : coup double ! {1} dégâts";
    Riposted: "{0} ripostes with a {2} and deals {1}", "{0} riposte avec un {2} et inflige {1} dégâts";
    RipostedDouble: "{0} ripostes with a {2}: double! {1} damage", "{0} riposte avec un {2} : coup double ! {1} dégâts";
    Leaving: "{0}. {1} is down to {2}.", "{0}. {1} passe à {2} PV.";
    LeavingHalved: "{0} through the guard. {1} is down to {2}.", "{0} malgré la garde. {1} passe à {2} PV.";
    Missed: "{0} rolls a 1 and misses.", "{0} fait un 1 et rate son coup.";
    Guarded: "{0} raises a guard.", "{0} se met en garde.";
    ReadiedRiposte: "{0} raises a guard and readies a riposte.", "{0} se met en garde et prépare une riposte.";
    Resigned: "{0} resigns.", "{0} abandonne.";
    DrawCalled: "The players call it a draw.", "La partie est déclarée nulle.";
    Undone: "Move taken back.", "Coup annulé.";

    // Coach
    Coach: "Coach", "Coach";
    Hint: "Hint", "Indice";
    Working: "Working it out…", "Calcul en cours…";
    CoachDone: "The review shows where the game turned.", "Revoyez la partie pour en découvrir les moments clés.";
    BetterAction: "Best to {0}: {1} to win, against {2}.", "Mieux vaut {0} : {1} de chances, contre {2}.";
    EitherAction: "Either will do: {0} to win.", "Les deux se valent : {0} de chances.";
    BestMove: "Best: {0}, {1}.", "Le mieux : {0}, {1}.";
    AimedMove: "{0}: {1}.", "{0} : {1}.";
    OnlyAction: "No choice here but to {0}.", "Pas le choix, il faut {0}.";
    FightNowWinner: "{0} would win a fight now, whoever started it.",
        "{0} gagnerait le combat s’il commençait maintenant.";
    FightNowFirst: "For now, whoever starts the fight wins it.", "Pour l’instant, qui engage le combat le gagne.";
    FightWinner: "{0} wins this fight by attacking every turn.", "{0} gagne ce combat en attaquant à chaque tour.";
    MoveWins: "a sure win", "victoire assurée";
    MoveLoses: "loses to best play", "perdant si l’adversaire joue bien";
    MoveHolds: "safe", "sans danger";
    MoveChance: "{0} to win", "{0} de chances";
    ToRoll: "roll", "lancer";
    ToHold: "hold", "garder";
    ToMove: "move to {0}", "aller en {0}";
    ToAttack: "attack", "attaquer";
    ToRiposte: "riposte", "riposter";
    ToDefend: "defend", "parer";
    ToResign: "resign", "abandonner";
    ToCallDraw: "call a draw", "déclarer la nulle";

    // The coach's reasons
    WhyHoldingWins: "Holding wins the game.", "Garder, c’est gagner.";
    WhyNothingAtStake: "Nothing is at stake yet.", "Il n’y a encore rien à perdre.";
    WhySmallStake: "Only {0} points are at risk, one time in six. Otherwise you gain about 4.",
        "Vous ne risquez que {0} points, une fois sur six. Sinon, vous en gagnez environ 4.";
    WhyLargeStake: "You’d risk {0} points to gain about 4.", "Vous risqueriez {0} points pour en gagner environ 4.";
    WhyTheyNeedOnly: "They need only {0}: holding gives them the turn.", "Il ne lui manque que {0} : garder lui rend la main.";
    WhyYouNeedOnly: "With this round, you are {0} {0|point|points} from winning.", "Avec ce tour, vous êtes à {0} {0|point|points} de la victoire.";
    WhyStillBehind: "Holding would still leave you {0} behind.", "Garder vous laisserait encore {0} {0|point|points} de retard.";
    WhyBanksALead: "Holding banks a lead of {0}.", "Garder vous assure {0} {0|point|points} d’avance.";
    WhyYouStrikeFirst: "You strike first, {0} against {1}.", "Vous frappez d’abord, {0} contre {1}.";
    WhyBellYours: "The bell rings and you open, {0} against {1}.", "La cloche sonne et vous commencez, {0} contre {1}.";
    WhyBellTheirs: "The bell rings and they open, {1} against {0}.", "La cloche sonne et l’adversaire commence, {1} contre {0}.";
    WhyStrandsThem: "The water leaves them no move.", "L’eau ne lui laisse aucun coup.";
    WhyRisksStranding: "The water could leave you no move.", "L’eau pourrait ne vous laisser aucun coup.";
    WhyTheyStrikeFirst: "From {0} they strike first.", "Depuis {0}, l’adversaire frappe d’abord.";
    WhyTheirAttackFails: "If they attack, the odds aren’t theirs.", "S’il attaque, l’adversaire n’est pas favori.";
    WhyTheyReach: "They reach {0} first.", "L’adversaire atteint {0} avant vous.";
    WhyYouTake: "You take {0}.", "Vous prenez {0}.";
    WhyForcesFight: "You can force a winning fight in {0} moves.", "Vous forcez un combat gagnant en {0} coups.";
    WhyCornered: "They can corner you in {0} {0|move|moves}.", "L’adversaire peut vous coincer en {0} {0|coup|coups}.";
    WhyOutOfReach: "They can’t reach you there next turn.", "L’adversaire ne peut pas vous y atteindre au prochain coup.";
    WhyCanFinish: "{0} {0|face|faces} in 6 would end the fight.", "{0} {0|face|faces} sur 6 {0|finirait|finiraient} le combat.";
    WhyRace: "You need {0} plain {0|hit|hits}, they need {1}.", "Il vous faut {0} {0|coup simple|coups simples}, il lui en faut {1}.";
    WhyGuardSaves: "Behind a guard, you survive a plain hit.", "En garde, vous survivez à un coup simple.";
    WhyReadiesRiposte: "A riposte never misses, and doubles on three faces.", "Une riposte ne rate jamais et double sur trois faces.";

    // Review
    Review: "Review", "Revoir la partie";
    PreviousStep: "Previous step", "Coup précédent";
    NextStep: "Next step", "Coup suivant";
    StepOf: "Step {0} of {1}", "Coup {0} sur {1}";
    GameStart: "The start of the game.", "Début de la partie.";
    ChartLabel: "Chart of the chances: {0} went from {1} to {2}.", "Courbe des chances : {0} passe de {1} à {2}.";
    LuckAndSkill: "start {0} · luck {1} · skill {2}", "départ {0} · hasard {1} · décisions {2}";
    LuckAndSkillHint: "Luck is what your rolls added to your chances. Skill is what your choices cost: 0 is perfect. Take away your rival’s to get the result.",
        "Hasard : ce que vos dés ont ajouté à vos chances. Décisions : ce que vos choix ont coûté (0 est parfait). Ceux de l’adversaire se soustraient.";
    Costliest: "{0}: costliest decisions", "{0} : les choix les plus coûteux";
    Accuracy: "accuracy {0}%", "précision {0} %";
    AccuracyHint: "Accuracy is the share of decisions that were best or good.", "Précision : la part des choix parfaits ou bons.";
    GradeBest: "Best", "Parfait";
    GradeGood: "Good", "Bon";
    GradeMistake: "Mistake", "Erreur";
    GradeBlunder: "Blunder", "Gaffe";
    WonByLuck: "{0} won, mostly thanks to the die.", "{0} a gagné, surtout grâce au dé.";
    WonByChoices: "{0} won, mostly by making better choices.", "{0} a gagné, surtout grâce à de meilleurs choix.";
    WonFromStart: "{0} won from a start that was already in their favour.", "{0} a gagné une partie qui lui était favorable dès le départ.";
    WonOnError: "{0} won because {1} slipped.", "{0} a gagné sur une erreur de l’adversaire, {1}.";
    DrawnWithChances: "A draw, though a sure win was there to be had.", "Une nulle, alors qu’une victoire était à prendre.";
    DrawnCleanly: "A draw, and neither side let a win go.", "Une nulle, sans victoire laissée en route.";
    TurningStep: "The turning point, step {0}: {1}", "Le tournant, coup {0} : {1}";
    AboutToChoose: "{0} is about to {1}.", "{0} s’apprête à {1}.";
    Retry: "Retry", "Réessayer";
    RetryFromHere: "Retry from here", "Rejouer d’ici";
    Practice: "Practice: nothing is recorded.", "Entraînement : rien n’est enregistré.";
    PracticeAsComputer: "You take the computer’s side. Nothing is recorded.", "Vous prenez la place de l’ordinateur. Rien n’est enregistré.";
    RiskedStranding: "That move could be cut off by the water.", "Avec ce coup, la marée pouvait couper toute issue.";
    BackToReview: "Back to the review", "Retour à l’analyse";
    CostlyChoice: "Step {0} · {1}: better to {3} than to {2} (−{4} points of chance).",
        "Coup {0} · {1} : mieux valait {3}, et non {2} (chances : −{4} pt).";
    LosingChoice: "Step {0} · {1}: choosing to {2} lost the game. The way to hold on was to {3}.",
        "Coup {0} · {1} : {2} a coûté la partie. Il fallait {3} pour tenir.";
    RiskyChoice: "Step {0} · {1}: choosing to {2} gave the other side a sure win. The way to hold on was to {3}.",
        "Coup {0} · {1} : {2} offrait la victoire à l’adversaire. Il fallait {3} pour tenir.";
    MissedWin: "Step {0} · {1}: choosing to {2} let a sure win go. The way to win was to {3}.",
        "Coup {0} · {1} : {2} a laissé filer la victoire. Il fallait {3} pour gagner.";
    Flawless: "No mistake at all.", "Pas la moindre erreur.";
    NothingCostly: "Nothing that cost a tenth of a point.", "Rien qui ait coûté un dixième de point.";

    // New game
    UnderWay: "A game is under way. Starting a new one ends it.", "La partie en cours sera perdue.";
    WhosPlaying: "Who’s playing?", "Qui joue ?";
    ChooseFor: "Pick a face to take {0}’s side", "Choisissez qui remplace {0}";
    EasyHint: "The computer, making human mistakes.", "L’ordinateur, avec des erreurs bien humaines.";
    NormalHint: "The computer, sound but beatable.", "L’ordinateur, solide mais battable.";
    PerfectHint: "The computer, having solved the game. It never errs.", "L’ordinateur, qui a résolu le jeu et ne se trompe jamais.";
    Target: "Points to win", "Points pour gagner";
    Rules: "Rules", "Règles";
    Classic: "Classic", "Classique";
    ClassicHint: "No dice: the better weapon and the first blow decide.", "Sans dé : la meilleure arme et le premier coup décident.";
    DiceDuel: "Dice duel", "Duel au dé";
    DuelHint: "Attacks roll the die, Defend readies a riposte, and a bell starts the fight after 10 moves each.",
        "Les attaques se jouent au dé, parer prépare une riposte et une cloche lance le combat après 10 tours.";
    HighTide: "High tide", "Marée haute";
    TideHint: "Dice duel, but the water closes in and the dagger beats the hammer.",
        "Le Duel au dé, mais l’eau monte et la dague bat le marteau.";
    HeadStartInPoints: "Head start for {0}, in points", "Avance en points : {0}";
    HeadStartInHealth: "Head start for {0}, in health", "Avance en points de vie : {0}";
    EvenStart: "Extra points or health let a child play an adult.", "Des points ou de la vie en plus, pour qu’un enfant défie un adulte.";
    HeadStartOdds: "{0} now wins {1} {1|game|games} in 100, if both play their best.",
        "{0} gagne alors {1} {1|partie|parties} sur 100, si chacun joue au mieux.";
    WhoStarts: "Who starts", "Qui commence";
    ResetSeries: "Reset the series", "Remettre la série à zéro";
    Start: "Start", "Commencer";

    // Settings
    Settings: "Settings", "Réglages";
    NameOf: "Name of player {0}", "Nom du joueur {0}";
    NameTooLong: "Too long: a name has at most {0} characters.", "Trop long : un nom compte au plus {0} caractères.";
    NameInvisible: "This name shows nothing: type some letters.", "Ce nom est invisible : tapez quelques lettres.";
    NameTaken: "Someone else has this name.", "Ce nom est déjà pris.";
    People: "People", "Joueurs";
    EditPeople: "Names and faces", "Noms et visages";
    AddPerson: "Add a person", "Ajouter quelqu’un";
    RosterFull: "There is room for {0} people.", "Il y a de la place pour {0} personnes.";
    AvatarOf: "Face of {0}", "Visage : {0}";
    Remove: "Remove", "Retirer";
    RemoveWho: "Remove {0}", "Retirer {0}";
    RemoveTitle: "Remove this person?", "Retirer cette personne ?";
    RemoveWarning: "{0} will leave the list. Their past games stay in the history.",
        "{0} quittera la liste. Ses parties passées restent dans l’historique.";
    Fox: "Fox", "Renard";
    Owl: "Owl", "Hibou";
    Bear: "Bear", "Ours";
    Frog: "Frog", "Grenouille";
    Cat: "Cat", "Chat";
    Rabbit: "Rabbit", "Lapin";
    Piglet: "Pig", "Cochon";
    Penguin: "Penguin", "Manchot";
    Lion: "Lion", "Lion";
    Panda: "Panda", "Panda";
    Mouse: "Mouse", "Souris";
    Chick: "Chick", "Poussin";
    LanguageSetting: "Language", "Langue";
    English: "English", "English";
    French: "Français", "Français";
    Theme: "Theme", "Thème";
    SystemTheme: "System", "Système";
    LightTheme: "Light", "Clair";
    DarkTheme: "Dark", "Sombre";
    Sound: "Sound and vibration", "Sons et vibrations";
    FaceToFace: "Face to face: turn player 2’s side around", "Face à face : retourner le côté du joueur 2";
    Shortcuts: "Keyboard shortcuts", "Raccourcis clavier";
    Threats: "Arena: show where the opponent could attack", "Arène : montrer où l’adversaire peut attaquer";
    TapToPreview: "Arena: on touch, confirm each move with a second tap",
        "Arène : confirmer chaque déplacement par un second appui";

    // Other dialogs
    ResignTitle: "Resign this game?", "Abandonner la partie ?";
    ResignWarning: "{0} will win.", "{0} l’emportera.";
    DrawTitle: "Call it a draw?", "Partie nulle ?";
    DrawQuestion: "{0} offers a draw. {1}, do you agree?", "{0} propose la nulle. {1}, êtes-vous d’accord ?";
    Agree: "I agree", "J’accepte";
    PlayOn: "Play on", "Continuer";
    ReplaceTitle: "Start a new game?", "Commencer une nouvelle partie ?";
    OpenLinkTitle: "Open this link’s game?", "Ouvrir la partie de ce lien ?";
    OpenLinkWarning: "It will replace the game you have under way.", "Elle remplacera votre partie en cours.";
    OpenLink: "Open it", "L’ouvrir";
    KeepMine: "Keep mine", "Garder la mienne";
    Share: "Share", "Partager";
    ShareHint: "Whoever opens the link plays on from where you are.",
        "La personne qui ouvre le lien reprend la partie là où vous en êtes.";
    ShareGame: "Share this game", "Partager cette partie";
    ShareMap: "Share this map", "Partager cette carte";
    ShareNames: "Include the names", "Inclure les noms";
    TooLongToShare: "This game has {0} steps, and a link holds at most {1}. The backup in History keeps it whole.",
        "Cette partie compte {0} coups, et un lien en contient au plus {1}. La copie de sauvegarde de l’historique la garde entière.";
    LinkCopied: "Link copied.", "Lien copié.";
    CopyByHand: "The browser won’t copy it for you. Here is the link:", "Le navigateur refuse de le copier. Voici le lien :";
    Link: "Link", "Lien";

    // How to play
    HowToPlay: "How to play", "Comment jouer";
    GotIt: "Got it", "Compris";
    HelpRoll: "Roll as often as you dare: 2 to 6 add up.", "Lancez tant que vous l’osez : de 2 à 6, les points s’ajoutent.";
    HelpBust: "A 1 loses the round, and the die.", "Un 1 fait perdre le tour, et la main.";
    HelpHold: "Hold to bank the round and pass the die.", "Gardez pour mettre le tour à l’abri et passer le dé.";
    HelpTarget: "The first to bank {0} points wins.", "Le premier à mettre {0} points à l’abri gagne.";
    HelpMove: "Move 1 to 3 cells in a line. Rocks block.", "Avancez de 1 à 3 cases en ligne. Les rochers bloquent.";
    HelpWeapons: "Cross a weapon to swap it for yours, better or worse.", "Passez sur une arme pour l’échanger, meilleure ou non.";
    HelpContact: "Step next to your rival to fight. You act first.", "Rejoignez l’adversaire pour combattre. Vous commencez.";
    HelpFight: "Attack, or defend to halve the next blow. At 0 health you lose.", "Attaquez, ou parez pour diviser par deux le prochain coup. À 0 PV, c’est perdu.";
    HelpDuelAttack: "Attacks roll the die: 1 misses, 6 doubles. At 0 health you lose.", "On attaque au dé : 1 rate, 6 double. À 0 PV, c’est perdu.";
    HelpRiposte: "Defend halves a blow. Your riposte then can’t miss or be blocked, and doubles on 4 to 6.",
        "Parer amortit un coup. Votre riposte touche toujours, ignore la garde et double de 4 à 6.";
    HelpBell: "After {0} moves each, the bell starts the fight. Whoever deals less acts first.",
        "Après {0} coups chacun, la cloche lance le combat. Qui inflige le moins commence.";
    HelpTide: "A ring floods after 4, 6 and 8 moves each, and its weapons sink. With no dry cell to go to, you lose.",
        "L’eau prend un anneau et ses armes après 4, 6 et 8 coups chacun. Sans case sèche où aller, c’est perdu.";
    HelpUpset: "The dagger slips under the hammer, and deals it 30.", "La dague se glisse sous le marteau et lui inflige 30.";

    // Puzzles
    Puzzles: "Puzzles", "Énigmes";
    PuzzleNumber: "Puzzle {0}", "Énigme {0}";
    PuzzleOfDay: "Puzzle of {0}", "Énigme du {0}";
    DayOfMonth: "{0} {1} {2}", "{0} {1} {2}";
    FirstOfMonth: "{0} {1} {2}", "{0}er {1} {2}";
    Months: "January February March April May June July August September October November December",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre";
    Weekdays: "Mon Tue Wed Thu Fri Sat Sun", "lun. mar. mer. jeu. ven. sam. dim.";
    TokenLegend: "Green: solved. With a gold ring: at the first try.", "En vert : résolue. Cerclée d’or : du premier coup.";
    LinkedPuzzle: "A position to solve", "Une position à résoudre";
    TodaysPuzzle: "Today’s puzzle", "Énigme du jour";
    DailyPuzzles: "Daily puzzles", "Énigmes du jour";
    AnotherDay: "Another day", "Un autre jour";
    WinIn: "Win\u{a0}in\u{a0}{0}", "Gagnez\u{a0}en\u{a0}{0}";
    FindTheWin: "Find the move: win in {0}.", "Trouvez le coup : gagnez en {0}.";
    PuzzleGoal: "Force a fight that you win. The stronger weapon wins it, or else the first blow.",
        "Forcez un combat gagnant. La meilleure arme l’emporte, sinon le premier coup.";
    PuzzleRight: "Right! Keep going.", "Juste ! Continuez.";
    PuzzleSlower: "That still wins, though there was a quicker way.", "Cela gagne encore, mais il y avait plus rapide.";
    PuzzleSolved: "Solved!", "Résolue !";
    PuzzleMissed: "Not that one.", "Ce n’est pas ça.";
    SolvedFight: "You win this fight, {0} against {1}.", "Vous gagnez ce combat, {0} contre {1}.";
    MissedFight: "You lose this fight, {0} against {1}.", "Vous perdez ce combat, {0} contre {1}.";
    SolvedByFirstBlow: "You win this fight: the weapons are equal, and you strike first.",
        "Vous gagnez ce combat : à armes égales, vous frappez d’abord.";
    MissedByFirstBlow: "You lose this fight: the weapons are equal, and they strike first.",
        "Vous perdez ce combat : à armes égales, l’adversaire frappe d’abord.";
    MissedReply: "They answer {0}, and your sure win is gone.", "L’adversaire répond {0}, et votre victoire s’envole.";
    HintMove: "Move to {0}.", "Allez en {0}.";
    NextPuzzle: "Next", "Suivante";
    Solved: "solved", "résolue";
    SolvedFirstTry: "solved first try", "résolue du premier coup";
    Unsolved: "not solved yet", "à résoudre";
    LadderProgress: "{0} of {1} solved", "{0} sur {1}";
    FirstTries: "{0} at the first try", "{0} du premier coup";
    DayStreak: "{0} {0|day|days} in a row", "{0} {0|jour|jours} de suite";
    PuzzleBrag: "Face à Face · {0}: {1}. Your turn!", "Face à Face · {0} : {1}. À vous !";
    IdeaStrikeFirst: "Strike first", "Frapper d’abord";
    IdeaArm: "Arm on the way in", "S’armer en chemin";
    IdeaCutOff: "Cut off the escape", "Couper la retraite";
    IdeaDeny: "Take what they need", "Prendre son arme";
    IdeaWait: "Wait for them", "Savoir attendre";
    TipStrikeFirst: "Be the one who starts the fight: between equal weapons, the first blow wins.",
        "Engagez le combat vous-même : à armes égales, le premier coup gagne.";
    TipArm: "Pick up a better weapon as you go.", "Ramassez une meilleure arme au passage.";
    TipCutOff: "Close in from where they can’t slip past you.", "Approchez par où l’adversaire ne peut pas filer.";
    TipDeny: "Which weapon do they want? Get there first.", "Quelle arme vise l’adversaire ? Prenez-la avant.";
    TipWait: "Come no closer: let them run out of good moves.", "N’approchez pas : laissez l’adversaire à court de bons coups.";
    BadPuzzle: "This puzzle can’t be opened: {0}.", "Impossible d’ouvrir cette énigme : {0}.";
    NoSuchNumber: "“n” is “{0}”, and the puzzles go from 1 to {1}", "« n » vaut « {0} », alors que les énigmes vont de 1 à {1}";
    NotADate: "“day” is “{0}”, which is no date such as 2027-03-28", "« day » vaut « {0} », qui n’est pas une date comme 2027-03-28";
    DayTooEarly: "“day” is {0}, and the daily puzzles begin in {1}", "« day » vaut {0}, alors que les énigmes du jour commencent en {1}";
    AmbiguousPuzzle: "it gives more than one of “n”, “day” and “map”", "le lien donne à la fois « n », « day » ou « map »";
    PuzzleNotClassic: "puzzles follow the Classic rules", "les énigmes suivent les règles classiques";
    PuzzleNotMoving: "the fight has begun or the game is over", "le combat a commencé ou la partie est finie";
    NoForcedWin: "the player to move has no forced win", "le joueur au trait n’a pas de victoire forcée";

    // History
    History: "History", "Historique";
    HistoryBlurb: "Records and past games", "Records et parties";
    Records: "Records", "Palmarès";
    RecordsOf: "Whose records", "Palmarès de";
    Everyone: "Everyone", "Tous";
    AllComers: "All opponents", "Contre tous";
    NoGamesYet: "Finish a game, and it will be kept here.", "Terminez une partie, et elle sera gardée ici.";
    Draws: "Draws", "Nulles";
    DrawsWithPerfect: "{0} {0|draw|draws} against Perfect: a feat!", "{0} {0|nulle|nulles} contre Parfait : un exploit !";
    Streak: "Wins in a row", "Victoires de suite";
    BestStreak: "Best streak", "Meilleure série";
    BestTurn: "Best Pig turn", "Meilleur tour au Cochon";
    FairDie: "Is the die fair?", "Le dé est-il honnête ?";
    FaceCount: "{0}: {1} {1|time|times}", "{0} : {1} {1|fois|fois}";
    TooFewRolls: "{0} {0|roll|rolls} so far: too few to tell.", "{0} {0|lancer|lancers} pour l’instant : trop peu pour juger.";
    NormalLuck: "Over {0} rolls, this is within normal luck.", "Sur {0} lancers, rien d’anormal.";
    UnusualLuck: "Over {0} rolls, this is unusual: a fair die strays this far less than once in 100.",
        "Sur {0} lancers, c’est inhabituel : un dé honnête s’écarte autant moins d’une fois sur 100.";
    PastGames: "{0} {0|game|games}", "{0} {0|partie|parties}";
    Beat: "{0} beat {1}", "{0} bat {1}";
    Drew: "{0} drew with {1}", "Nulle entre {0} et {1}";
    PigTo: "Pig to {0}", "Le Cochon en {0}";
    WithHeadStart: "head start", "avec avance";
    OlderGames: "Show older games", "Voir les parties plus anciennes";
    Delete: "Delete", "Supprimer";
    DeleteTitle: "Delete this game?", "Supprimer cette partie ?";
    DeleteWarning: "It will leave the history and the records, for good.", "Elle quittera l’historique et le palmarès, pour de bon.";
    NoSuchGame: "This game isn’t in this device’s history.", "Cette partie n’est pas dans l’historique de cet appareil.";

    // Backup
    Backup: "Backup", "Copie de sauvegarde";
    BackupHint: "Everything stays on this device. A backup keeps it safe, or takes it to another.",
        "Tout reste sur cet appareil. Une copie le met à l’abri, ou l’emporte sur un autre.";
    Export: "Export", "Exporter";
    SendBackup: "Send", "Envoyer";
    Import: "Import", "Importer";
    ImportTitle: "Import this backup?", "Importer cette copie ?";
    ImportHolds: "Made on {0}, it holds {1} finished {1|game|games}, {2} under way and {3} solved {3|puzzle|puzzles}.",
        "Faite le {0}, elle contient {1} {1|partie terminée|parties terminées}, {2} en cours et {3} {3|énigme résolue|énigmes résolues}.";
    ImportMerges: "They will be added to what is here.", "Tout cela s’ajoutera à ce qui est déjà ici.";
    ImportSkips: "{0} impossible {0|game|games} will be skipped: {1}.", "{0} {0|partie impossible sera ignorée|parties impossibles seront ignorées} : {1}.";
    PlaceInFile: "no. {0}", "nº {0}";
    ImportNoRoom: "There is no room on the list for {0} of its people. Their games will still be kept.",
        "La liste n’a pas de place pour {0} de ses joueurs. Leurs parties seront quand même gardées.";
    ReplaceSettings: "Replace my settings with the backup’s", "Remplacer mes réglages par ceux de la copie";
    ReplaceGame: "{0}: replace my game under way with the backup’s", "{0} : remplacer ma partie en cours par celle de la copie";
    Imported: "Backup imported: {0} {0|game|games} added.", "Copie importée : {0} {0|partie ajoutée|parties ajoutées}.";
    AndSkipped: "{0} {1} impossible {1|game was|games were} skipped.", "{0} {1} {1|partie impossible a été ignorée|parties impossibles ont été ignorées}.";
    BadBackup: "This file can’t be imported: {0}. Nothing has changed.", "Impossible d’importer ce fichier : {0}. Rien n’a changé.";
    FileTooLarge: "it is larger than {0} MB", "il dépasse {0} Mo";
    FileUnreadable: "the browser couldn’t read it", "le navigateur n’a pas pu le lire";
    FileEmpty: "it is empty", "il est vide";
    FileForeign: "it is not a Face à Face backup", "ce n’est pas une copie de Face à Face";
    FileCutShort: "it is cut short", "il est tronqué";
    FileDamaged: "it is damaged at line {0}", "il est abîmé à la ligne {0}";
    FileGarbled: "its accents were garbled, so save it again as UTF-8", "ses accents sont illisibles, enregistrez-le de nouveau en UTF-8";
    FileNewer: "it comes from a newer version, so update the app first", "il vient d’une version plus récente, mettez d’abord l’application à jour";
    HistoryLeftOut: "The history can’t be reached: its storage is blocked or full. Its games were left out of this.",
        "L’historique est inaccessible : son stockage est bloqué ou plein. Ses parties n’ont pas été prises en compte.";

    // Notices
    UpdateReady: "A new version is ready. Your games will be kept.", "Une nouvelle version est prête. Vos parties seront conservées.";
    Update: "Update", "Mettre à jour";
    Reload: "Reload", "Recharger";
    NotSaving: "This browser isn’t saving: its storage is blocked or full. You can play on.",
        "Rien n’est enregistré : le stockage du navigateur est bloqué ou plein. Vous pouvez continuer à jouer.";
    NewerTab: "Another tab runs a newer version. Reload to keep in step with it.",
        "Un autre onglet utilise une version plus récente. Rechargez pour le suivre.";
    SetAside: "{0}: the save can’t be opened, because {1}. It has been set aside, untouched.",
        "{0} : impossible d’ouvrir la sauvegarde, car {1}. Elle a été mise de côté, intacte.";
    StuckInPlace: "{0}: the save can’t be opened, because {1}. There is no room to set it aside, so nothing new is saved there until you discard it.",
        "{0} : impossible d’ouvrir la sauvegarde, car {1}. Faute de place pour la mettre de côté, rien n’y est enregistré tant que vous ne la jetez pas.";
    SavesSetAside: "Saves that can’t be opened", "Sauvegardes illisibles";
    Download: "Download", "Télécharger";
    Discard: "Discard", "Jeter";
    DiscardTitle: "Discard this save?", "Jeter cette sauvegarde ?";
    DiscardWarning: "It will be gone for good. Download it first if you may want it mended.",
        "Elle disparaîtra pour de bon. Téléchargez-la d’abord si vous espérez la réparer.";
    Series: "Series", "Séries";
    NotArchiving: "Finished games aren’t reaching the history: its storage is blocked or full. You can play on.",
        "Les parties finies n’entrent plus dans l’historique : son stockage est bloqué ou plein. Vous pouvez continuer.";
    AtRisk: "Safari erases this history after a week away. Export a backup, or install the app and import it there.",
        "Safari efface cet historique après une semaine d’absence. Exportez une copie, ou installez l’application et importez-la.";
    SaveDamaged: "it is cut short or damaged", "elle est tronquée ou abîmée";
    SaveImpossible: "it breaks the rules", "elle enfreint les règles";
    SaveNewer: "it comes from a newer version", "elle vient d’une version plus récente";

    // Bad links
    BadLink: "This link can’t be opened: {0}. Your own game is untouched.",
        "Impossible d’ouvrir ce lien : {0}. Votre partie est intacte.";
    BadValue: "“{0}” is “{1}”, which is not one of {2}", "« {0} » vaut « {1} » au lieu de l’une de ces valeurs : {2}";
    Conflicting: "“{0}” is given twice, with different values", "« {0} » y figure deux fois, avec des valeurs différentes";
    Slip: "it has “{0}”, which looks like a slip for “{1}”", "il contient « {0} », sans doute à la place de « {1} »";
    BadHeadStart: "“{0}” is “{1}”, and should be two numbers from {2} to {3}, joined by a hyphen",
        "« {0} » vaut « {1} » au lieu de deux nombres de {2} à {3}, reliés par un tiret";
    NoHeadStart: "it gives “health”, and Classic has no head start", "il donne « health », alors que les règles classiques n’ont pas d’avance";
    LinkedNameTooLong: "the name in “{0}” has more than {1} characters", "le nom dans « {0} » dépasse {1} caractères";
    OtherFault: "it is no legal game", "ce n’est pas une partie valide";
    MovesWithoutMap: "it has moves but no map", "il contient des coups, mais pas de carte";
    TooManySteps: "it has {0} steps, and the limit is {1}", "il compte {0} coups, alors que la limite est de {1}";
    UnreadableStep: "step {0} (“{1}”) is no step of this game", "le coup {0} (« {1} ») n’existe pas dans ce jeu";
    IllegalStep: "step {0} (“{1}”) breaks the rules, as {2}", "le coup {0} (« {1} ») est interdit, car {2}";
    RowCount: "the map has {0} {0|row|rows} instead of 10", "la carte compte {0} {0|rangée|rangées} au lieu de 10";
    RowLength: "row {0} of the map has {1} {1|cell|cells} instead of 10", "la rangée {0} de la carte compte {1} {1|case|cases} au lieu de 10";
    UnknownLetter: "row {0} of the map has an unknown sign, “{1}”", "la rangée {0} de la carte contient un signe inconnu, « {1} »";
    RepeatedLetter: "row {0} of the map has a second “{1}”", "la rangée {0} de la carte contient un second « {1} »";
    MissingPlayer: "player {0} is missing from the map", "le joueur {0} est absent de la carte";
    PlayersTouch: "the two players start next to each other", "les deux joueurs partent côte à côte";
    WalledOff: "rocks wall off cell {0}, in row {1}", "des rochers isolent la case {0}, rangée {1}";
    GameOver: "the game is already over", "la partie est déjà finie";
    NotInThisGame: "these rules have no such step", "ces règles ne le prévoient pas";
    NothingToHold: "there is nothing to hold", "il n’y a rien à garder";
    OutOfReach: "that cell is out of reach", "cette case est hors de portée";
    FightUnderWay: "the fight has begun", "le combat a commencé";
    NoFightYet: "the fight has not begun", "le combat n’a pas commencé";
    GuardAlreadyUp: "the guard is already up", "la garde est déjà levée";
    MustRiposte: "a riposte is due", "il faut riposter";
    MissingRoll: "an attack under these rules needs its roll", "avec ces règles, une attaque doit indiquer son dé";
    UnexpectedRoll: "Classic attacks roll no die", "une attaque classique se joue sans dé";
    TooEarlyForDraw: "a draw takes 20 moves each", "une nulle demande 20 coups chacun";
}
