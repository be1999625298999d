CREATE TABLE player_names (PId int PRIMARY KEY, FullName text, Nickname text, Hometown text);
CREATE TABLE player_data (Player int PRIMARY KEY REFERENCES player_names(PId), Hand text, TurnedPro int, Centuries int, HighestBreak int, Earnings int, RankPos int, Born int);
CREATE TABLE events (Code text PRIMARY KEY, Event text, Venue text, PrizeFund int, IsRanking int);
CREATE TABLE ties (Id int PRIMARY KEY, Event text REFERENCES events(Code), Round text, Winner int REFERENCES player_names(PId), Loser int REFERENCES player_names(PId), Frames int, Mins int);
INSERT INTO player_names VALUES (1,'Colm Hadley','The Kettle','Leeds'),(2,'Wen Baolin','Quiet Storm','Derby'),(3,'Rhys Penhale','The Clock','Leeds');
INSERT INTO player_data VALUES (1,'Left',1998,310,147,920000,4,1979),(2,'Right',2016,122,145,410000,2,1999),(3,'Right',2009,40,138,95000,31,1988);
INSERT INTO events VALUES ('NO','Northern Open','Corn Hall',300000,1),('BM','Baize Masters','Pier Pavilion',450000,0);
INSERT INTO ties VALUES (1,'NO','Final',2,1,17,410),(2,'NO','Semifinal',1,3,11,260),(3,'BM','Final',1,2,19,505);

-- ? What are the full names and nicknames of the left handed players?
-- ? Who plays with the left hand? List the name and what they are nicknamed.
SELECT T1.FullName, T1.Nickname FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player WHERE T2.Hand = 'Left';

-- ? What is the highest break of Wen Baolin?
-- ? Tell me the best break recorded for the player named "Wen Baolin".
SELECT T2.HighestBreak FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player WHERE T1.FullName = 'Wen Baolin';

-- ? Find the full name of the player with the most centuries.
-- ? Who has made more century breaks than anyone else?
SELECT T1.FullName FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player ORDER BY T2.Centuries DESC LIMIT 1;

-- ? Find the id, full name and number of ties of the player who lost the most ties.
-- ? Who was beaten most often? List the id, the name and the count of defeats.
SELECT T1.PId, T1.FullName, count(*) FROM player_names AS T1 JOIN ties AS T2 ON T1.PId = T2.Loser GROUP BY T1.PId ORDER BY count(*) DESC LIMIT 1;

-- ? What is the full name of the winner of the final round of the Northern Open?
-- ? Who won the final at the event called Northern Open?
SELECT T1.FullName FROM player_names AS T1 JOIN ties AS T2 ON T1.PId = T2.Winner JOIN events AS T3 ON T2.Event = T3.Code WHERE T2.Round = 'Final' AND T3.Event = 'Northern Open';

-- ? What are the average highest break and the total earnings of the players who turned pro after 2005?
-- ? For those who became professional later than 2005, give the mean of their best breaks and how much they earned altogether.
SELECT avg(HighestBreak), sum(Earnings) FROM player_data WHERE TurnedPro > 2005;

-- ? List the full names and hometowns of players who have not won any tie.
-- ? Which players are still without a win? Show their names and where they come from.
SELECT FullName, Hometown FROM player_names WHERE PId NOT IN (SELECT Winner FROM ties);

-- ? How many ties in ranking events lasted more than 300 minutes?
-- ? Count the matches longer than 300 minutes that were part of a ranking tournament.
SELECT count(*) FROM ties AS T1 JOIN events AS T2 ON T1.Event = T2.Code WHERE T2.IsRanking = 1 AND T1.Mins > 300;

-- ? Show each event name and the total number of frames played in it.
-- ? For every tournament, what is its name and how many frames were there over all its matches?
SELECT T1.Event, sum(T2.Frames) FROM events AS T1 JOIN ties AS T2 ON T1.Code = T2.Event GROUP BY T1.Code;

-- ? What are the ids of the players who have both won a tie and lost a tie?
-- ? Give the player ids that appear as a winner and also as a loser.
SELECT Winner FROM ties INTERSECT SELECT Loser FROM ties;

-- ? For each hometown, what are the average earnings of its players?
-- ? Show the towns that players come from and the mean amount earned by those from each.
SELECT T1.Hometown, avg(T2.Earnings) FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player GROUP BY T1.Hometown;

-- ? Which players have lost a tie to Colm Hadley? Give their full names.
-- ? What are the names of the people that Colm Hadley has beaten?
SELECT T3.FullName FROM ties AS T1 JOIN player_names AS T2 ON T1.Winner = T2.PId JOIN player_names AS T3 ON T1.Loser = T3.PId WHERE T2.FullName = 'Colm Hadley';

-- ? Find the nicknames of the players who have more centuries than every right handed player.
-- ? What is the nickname of anyone whose century count beats that of all players using the right hand?
SELECT T1.Nickname FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player WHERE T2.Centuries > (SELECT max(Centuries) FROM player_data WHERE Hand = 'Right');

-- ? What are the name and venue of the event that had the shortest tie?
-- ? The match that took the fewest minutes belonged to which tournament, and where was it held?
SELECT T1.Event, T1.Venue FROM events AS T1 JOIN ties AS T2 ON T1.Code = T2.Event ORDER BY T2.Mins LIMIT 1;

-- ? List the codes of the events whose ties have more than 15 frames on average.
-- ? For which event codes is the mean number of frames in a match above 15?
SELECT Event FROM ties GROUP BY Event HAVING avg(Frames) > 15;

-- ? Show the full name and the year turned pro minus the year born for every player.
-- ? What is each player's name, and how many years passed between being born and turning professional?
SELECT T1.FullName, T2.TurnedPro - T2.Born FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player;

-- ? Which players won a tie in the semifinal round but never won one in the final round?
-- ? Give the names of those who have a semifinal victory and no final victory.
SELECT T1.FullName FROM player_names AS T1 JOIN ties AS T2 ON T1.PId = T2.Winner WHERE T2.Round = 'Semifinal' EXCEPT SELECT T1.FullName FROM player_names AS T1 JOIN ties AS T2 ON T1.PId = T2.Winner WHERE T2.Round = 'Final';

-- ? Give the venue, name and prize fund of the events that are not ranking events.
-- ? Where are the non-ranking tournaments held, what are they called, and how much money do they offer?
SELECT Venue, Event, PrizeFund FROM events WHERE IsRanking = 0;

-- ? What is the full name and rank position of the youngest player from Leeds?
-- ? Among players whose hometown is Leeds, who was born last? Also give his ranking.
SELECT T1.FullName, T2.RankPos FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player WHERE T1.Hometown = 'Leeds' ORDER BY T2.Born DESC LIMIT 1;

-- ? How many players have won at least 2 ties in the final round?
-- ? What is the number of players with 2 or more victories in a final?
SELECT count(*) FROM (SELECT Winner FROM ties WHERE Round = 'Final' GROUP BY Winner HAVING count(*) >= 2);

-- ? What are the distinct venues where a player from Derby won a tie?
-- ? List the different places at which somebody coming from 'Derby' has had a victory.
SELECT DISTINCT T3.Venue FROM player_names AS T1 JOIN ties AS T2 ON T1.PId = T2.Winner JOIN events AS T3 ON T2.Event = T3.Code WHERE T1.Hometown = 'Derby';

-- ? What is the total prize fund of the events that have no ties with more than 18 frames?
-- ? Sum the prize money over tournaments where no match went beyond 18 frames.
SELECT sum(PrizeFund) FROM events WHERE Code NOT IN (SELECT Event FROM ties WHERE Frames > 18);

-- ? Find the full names of players whose nickname contains "Storm" or whose highest break is 147.
-- ? Who either has the word Storm in his nickname or has a best break of 147?
SELECT T1.FullName FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player WHERE T1.Nickname LIKE '%Storm%' OR T2.HighestBreak = 147;

-- ? Which round has the longest average tie in minutes?
-- ? In which round do matches take the most time on average?
SELECT Round FROM ties GROUP BY Round ORDER BY avg(Mins) DESC LIMIT 1;

-- ? List the names of events with a prize fund above 400000 or with more than 10 ties.
-- ? Which tournaments offer over 400000 in prizes, or else include more than 10 matches?
SELECT Event FROM events WHERE PrizeFund > 400000 UNION SELECT T1.Event FROM events AS T1 JOIN ties AS T2 ON T1.Code = T2.Event GROUP BY T1.Code HAVING count(*) > 10;

-- ? What are the rounds and frames of the ties that Rhys Penhale lost?
-- ? For each defeat of Rhys Penhale, show the stage it came at and the number of frames.
SELECT T1.Round, T1.Frames FROM ties AS T1 JOIN player_names AS T2 ON T1.Loser = T2.PId WHERE T2.FullName = 'Rhys Penhale';

-- ? List the full names of the five players with the greatest earnings, along with their centuries.
-- ? Who are the top five earners and how many centuries does each have?
SELECT T1.FullName, T2.Centuries FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player ORDER BY T2.Earnings DESC LIMIT 5;

-- ? Show the nickname of each player and the number of ties he won at the Corn Hall venue.
-- ? Counting only matches played at Corn Hall, give every winner's nickname and his number of wins.
SELECT T1.Nickname, count(*) FROM player_names AS T1 JOIN ties AS T2 ON T1.PId = T2.Winner JOIN events AS T3 ON T2.Event = T3.Code WHERE T3.Venue = 'Corn Hall' GROUP BY T1.PId;

-- ? Find the ids of the ties that took longer than the average of the ties in the final round.
-- ? Which matches ran for more minutes than a final does on average? List their ids.
SELECT Id FROM ties WHERE Mins > (SELECT avg(Mins) FROM ties WHERE Round = 'Final');

-- ? Which hometowns have both a player born before 1980 and a player born after 1985?
-- ? Find the towns that produced someone with a birth year earlier than 1980 as well as someone with one later than 1985.
SELECT T1.Hometown FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player WHERE T2.Born < 1980 INTERSECT SELECT T1.Hometown FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player WHERE T2.Born > 1985;

-- ? What are the full names of players who turned pro after 2000 and before 2010, in alphabetical order?
-- ? Alphabetically list those who began their professional career later than 2000 but earlier than 2010.
SELECT T1.FullName FROM player_names AS T1 JOIN player_data AS T2 ON T1.PId = T2.Player WHERE T2.TurnedPro > 2000 AND T2.TurnedPro < 2010 ORDER BY T1.FullName;

-- ? How many different players have lost a tie in the Baize Masters?
-- ? Count the distinct losers at the "Baize Masters" tournament.
SELECT count(DISTINCT T1.Loser) FROM ties AS T1 JOIN events AS T2 ON T1.Event = T2.Code WHERE T2.Event = 'Baize Masters';
