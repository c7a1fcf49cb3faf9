//! Pig's puzzles.

phrases! {
    IdeaStopNear21: "Stop near 21", "S’arrêter vers 21";
    IdeaKeepPace: "Ahead or behind", "En tête ou en retard";
    IdeaRaceToTheEnd: "The last stretch", "La dernière ligne droite";
    TipStopNear21: "With close scores, a turn is worth holding at about 21.", "Score serré ? On garde vers 21 points.";
    TipKeepPace: "Go further when you are behind, and less far when ahead.", "En retard, on va plus loin. En tête, on garde plus tôt.";
    TipRaceToTheEnd: "Once either side has 71, roll for the goal.", "Dès que quelqu’un a 71 points, on lance jusqu’au bout.";
    TipPig: "Weigh what a 1 would cost against how far behind you are.", "Regardez votre retard, et ce qu’un 1 vous coûterait.";
    WouldYouRoll: "Roll or hold?", "Lancer ou garder ?";
    PigGoal: "Which wins more often?", "Quel choix gagne le plus souvent ?";
    ChancesOfWinning: "Your chance of winning", "Vos chances de gagner";
    BothChances: "You win {0} by rolling, {1} by holding.", "Lancer gagne à {0}, garder à {1}.";
    RollToAbout: "The scores are close: roll until you have about {0} at stake.", "Les scores sont proches : lancez jusqu’à {0} points environ.";
    HoldFromAbout: "The scores are close: hold from about {0}, or a 1 costs too much.",
        "Les scores sont proches : gardez vers {0} points, sinon un 1 coûte trop cher.";
    GoFurther: "You are {0} points behind: go further than usual, to about {1}.",
        "Vous avez {0} points de retard : allez plus loin, jusqu’à {1} environ.";
    StopSooner: "You are {0} points ahead: hold sooner than usual, at about {1}.",
        "Vous avez {0} points d’avance : gardez plus tôt, vers {1}.";
    RollForTheGoal: "Someone has {0} or more, so the end is near: roll for the goal.",
        "Quelqu’un a {0} points ou plus, la fin est proche : lancez jusqu’au bout.";
    NoRaceYet: "Nobody has {0} yet, so hold as usual, at about {1}.", "Personne n’a encore {0} points : gardez comme d’habitude, vers {1}.";
    RollAsException: "The rule of thumb would hold, but here rolling is better.", "D’habitude on garderait, mais ici il vaut mieux lancer.";
    HoldAsException: "The rule of thumb would roll, but here holding is better.", "D’habitude on lancerait, mais ici il vaut mieux garder.";
    KeepPaceRule: "Pig’s three chapters make Neller and Presser’s “keep pace” rule. It wins 49.5% against best play.",
        "Les trois chapitres du Cochon forment la règle « keep pace » de Neller et Presser : 49,5 % de victoires contre le jeu parfait.";
    AnswerIsRoll: "Roll.", "Lancez.";
    AnswerIsHold: "Hold.", "Gardez.";
    NotScores: "“scores” is “{0}”, and should be two numbers, such as 10-70", "« scores » vaut « {0} », alors qu’il faut deux nombres, comme 10-70";
    NotARound: "“round” is “{0}”, and should be a number, such as 22", "« round » vaut « {0} », alors qu’il faut un nombre, comme 22";
    DecisionTooLate: "one of the “scores” is 100 or more, so the game is over", "l’un des « scores » atteint 100, donc la partie est finie";
    DecisionWithNoStake: "“round” is 0, so there is nothing to hold", "« round » vaut 0, donc il n’y a rien à garder";
    DecisionAlreadyWon: "holding that “round” wins at once", "il suffit de garder ce « round » pour gagner";
}
