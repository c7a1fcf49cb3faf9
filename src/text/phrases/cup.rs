//! The cup.

phrases! {
    Cup: "Cup", "Coupe";
    Cups: "Cups", "Coupes";
    FamilyCup: "The family cup", "La coupe familiale";
    CupHolder: "Holds the cup", "Détient la coupe";
    CupHeldBy: "{0} holds the cup.", "{0} détient la coupe.";

    // Setting up
    WhoEnters: "Who’s in?", "Qui participe ?";
    PickEntrants: "Pick {0} to {1} faces.", "Choisissez de {0} à {1} visages.";
    PickMoreEntrants: "Pick at least {0} more {0|face|faces}.", "Choisissez encore au moins {0} {0|visage|visages}.";
    PickAPerson: "A cup needs at least one person.", "Il faut au moins une personne dans la coupe.";
    CupLength: "Everyone meets everyone, in {0} games.", "Tout le monde se rencontre, en {0} parties.";
    FullCupLength: "All {1} places are taken: {0} games.", "Les {1} places sont prises : il y aura {0} parties.";
    WhichGame: "Which game", "À quel jeu ?";
    StartCup: "Start the cup", "Lancer la coupe";
    NoChampion: "The last cup ended with no champion.", "La dernière coupe s’est terminée sans vainqueur.";

    // Under way
    GameOfCup: "Game {0} of {1}", "Partie {0} sur {1}";
    PlayOff: "Play-off", "Partie de départage";
    AfterDraw: "again, after a draw", "à rejouer après un match nul";
    NextUp: "Next", "À suivre";
    NextMeeting: "Next: {0} against {1}", "À suivre : {0} contre {1}";
    Against: "{0} against {1}", "{0} contre {1}";
    ConcededTo: "{1} conceded to {0}", "{1} laisse la victoire à {0}";
    PlayCupGame: "Play", "Jouer";
    ResumeCupGame: "Resume", "Reprendre";
    ComputersPlaying: "They are playing…", "Ils jouent…";
    PutOff: "Later", "Plus tard";
    CupIsWaiting: "The cup is waiting for {0}", "La coupe attend {0}";
    AbsentEntrant: "{0} was removed from this device, and still has games to play.", "{0} n’est plus dans la liste des joueurs, mais a encore des parties à jouer.";
    RecallEntrant: "Bring back", "Faire revenir";
    Standings: "Standings", "Classement";
    PointsUnit: "{0|point|points},", "{0|point|points},";
    PointsOf: "{0}: {1} {1|point|points}", "{0} : {1} {1|point|points}";
    GamesToPlay: ", {0} {0|game|games} to play", ", encore {0} {0|partie|parties} à jouer";
    IsAway: "away", "n’est pas là";
    CupGamesPlayed: "Played", "Parties jouées";
    CupGamesToCome: "Then", "Ensuite";
    SeePodium: "To the podium", "Voir le podium";

    // Leaving
    LeaveCupGame: "Put off or concede {0}", "Remettre à plus tard ou abandonner {0}";
    CupGameTitle: "This game counts for the cup", "Cette partie compte pour la coupe";
    CupGameCanWait: "It can’t be erased. Put off, it waits as it stands until the other games are played. Conceded, the other player wins it.",
        "On ne peut pas l’effacer. Vous pouvez la reprendre plus tard, là où elle en est, ou laisser la victoire à l’autre.";
    PutCupGameOff: "Put it off", "La finir plus tard";
    Concedes: "{0} concedes", "{0} abandonne";
    SomeoneLeaves: "Someone leaves", "Quelqu’un s’en va";
    WithdrawTitle: "Who is leaving the cup?", "Qui quitte la coupe ?";
    PickLeaver: "Pick a face to see what will change.", "Choisissez un visage pour voir ce qui va changer.";
    Withdraw: "Withdraw", "Retirer";
    AbandonCup: "Abandon the cup", "Arrêter la coupe";
    Abandon: "Abandon", "Arrêter";
    AbandonCupTitle: "Abandon this cup?", "Arrêter cette coupe ?";
    AbandonCupWarning: "It will have no champion, and its unfinished games will be lost. The finished ones stay in the history.",
        "Elle n’aura pas de vainqueur, et ses parties en cours seront perdues. Les parties terminées restent dans l’historique.";

    // What a change will do
    WillPutGameAway: "The game under way between {0} and {1} ({2}) will be kept until both are here again.",
        "La partie en cours entre {0} et {1} ({2}) sera gardée jusqu’à ce que les deux soient là.";
    WillLoseGame: "The game under way between {0} and {1} ({2}) will be lost.", "La partie en cours entre {0} et {1} ({2}) sera perdue.";
    WillLeaveCup: "{0} will leave the cup for good. Their games will no longer count in it, and stay in the history.",
        "{0} quittera la coupe pour de bon. Ses parties n’y compteront plus, mais resteront dans l’historique.";
    WillWaitFor: "The cup can’t end until {0} comes back or is withdrawn from it.", "La coupe attendra {0}, sauf si vous l’en retirez.";
    WillCrown: "The cup will end, and {0} will win it.", "La coupe sera terminée, et c’est {0} qui la remportera.";
    WillHaveNoChampion: "The cup will end with no champion.", "La coupe se terminera sans vainqueur.";
    WillMoveTitle: "The cup that {0} won will go to {1}.", "La coupe gagnée par {0} reviendra à {1}.";
    WillReopenCup: "The cup that {0} won will be undecided again, with more to play.", "La coupe gagnée par {0} sera remise en jeu : il restera des parties à jouer.";
    WillVoidTitle: "The cup that {0} won will have no champion.", "La coupe gagnée par {0} n’aura plus de vainqueur.";

    // Won
    WinsCup: "{0} wins the cup!", "{0} remporte la coupe !";
    WonCup: "{0} won the cup", "{0} a gagné la coupe";
    AfterPlayOff: "after a play-off", "après les parties de départage";
    ByOwnGame: "by beating {0}, who has as many points", "grâce à sa victoire contre {0}, qui a autant de points";
    NewCup: "New cup", "Nouvelle coupe";
    Titles: "{0} has won {1} {1|cup|cups}", "{0} a gagné {1}\u{a0}{1|coupe|coupes}";
    OlderCups: "Show older cups", "Voir les coupes plus anciennes";
}
