CREATE TABLE Guild (Tag text PRIMARY KEY, Guild text, Faction text, Treasury int, Recruiting int);
CREATE TABLE Player (AcctNo int PRIMARY KEY, Name text, Age int, HrsPlayed int);
CREATE TABLE Avatar (Id int PRIMARY KEY, Name text, Owner int REFERENCES Player(AcctNo), Guild text REFERENCES Guild(Tag), Class text, Lvl int, HP int, Str int, Dex int, Gold int);
CREATE TABLE Quest (QNo int PRIMARY KEY, Quest text, Zone text, MinLevel int, Reward int);
CREATE TABLE Attempt (Hero int REFERENCES Avatar(Id), Quest int REFERENCES Quest(QNo), Result text, Mins int);
CREATE TABLE Duel (Id int PRIMARY KEY, Winner int REFERENCES Avatar(Id), Loser int REFERENCES Avatar(Id), Stake int);
INSERT INTO Guild VALUES ('IO','Iron Owls','Dawn',52000,1),('GH','Grey Hand','Dusk',8000,0);
INSERT INTO Player VALUES (1,'Nell Sutter',27,940),(2,'Raj Pember',41,2100);
INSERT INTO Avatar VALUES (1,'Thistle',1,'IO','Druid',34,410,9,14,1200),(2,'Brakka',2,'IO','Warrior',60,980,22,8,7600),(3,'Vex',2,'GH','Rogue',18,220,10,19,300);
INSERT INTO Quest VALUES (1,'Sunken Vault','Mire',30,900),(2,'Wolf Pass','Highlands',10,150);
INSERT INTO Attempt VALUES (1,1,'Failure',55),(2,1,'Success',40),(3,2,'Success',15);
INSERT INTO Duel VALUES (1,2,1,100),(2,1,3,25);

-- ? What are the distinct names of the players who own an avatar in the guild Iron Owls?
-- ? Which different people have a character in the "Iron Owls"?
SELECT DISTINCT T1.Name FROM Player AS T1 JOIN Avatar AS T2 ON T1.AcctNo = T2.Owner JOIN Guild AS T3 ON T2.Guild = T3.Tag WHERE T3.Guild = 'Iron Owls';

-- ? Show the name and class of the avatar that was the winner of the most duels.
-- ? Which character has won duels most often, and what is its class?
SELECT T1.Name, T1.Class FROM Avatar AS T1 JOIN Duel AS T2 ON T1.Id = T2.Winner GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? List the names and levels of avatars that were never the loser of a duel.
-- ? Which characters have not lost any duel? Give the name and the level.
SELECT Name, Lvl FROM Avatar WHERE Id NOT IN (SELECT Loser FROM Duel);

-- ? What are the name and gold of the Warrior with the highest Str?
-- ? Who is the strongest warrior, and how much money does that character carry?
SELECT Name, Gold FROM Avatar WHERE Class = 'Warrior' ORDER BY Str DESC LIMIT 1;

-- ? For each guild, give its tag, its name and the average level of its avatars.
-- ? List guild tags and names along with the mean level of the members.
SELECT T1.Tag, T1.Guild, avg(T2.Lvl) FROM Guild AS T1 JOIN Avatar AS T2 ON T1.Tag = T2.Guild GROUP BY T1.Tag;

-- ? Find the names of quests that have attempts with both the result Success and the result Failure.
-- ? Which missions ended in success at some time and in failure at another? Name them.
SELECT T1.Quest FROM Quest AS T1 JOIN Attempt AS T2 ON T1.QNo = T2.Quest WHERE T2.Result = 'Success' INTERSECT SELECT T1.Quest FROM Quest AS T1 JOIN Attempt AS T2 ON T1.QNo = T2.Quest WHERE T2.Result = 'Failure';

-- ? What is the total reward of the quests that Brakka attempted with Success?
-- ? Add up the prizes of the missions in which Brakka had success.
SELECT sum(T1.Reward) FROM Quest AS T1 JOIN Attempt AS T2 ON T1.QNo = T2.Quest JOIN Avatar AS T3 ON T2.Hero = T3.Id WHERE T3.Name = 'Brakka' AND T2.Result = 'Success';

-- ? Show the names of the losers of duels whose winner was Thistle.
-- ? Whom has 'Thistle' beaten?
SELECT T3.Name FROM Duel AS T1 JOIN Avatar AS T2 ON T1.Winner = T2.Id JOIN Avatar AS T3 ON T1.Loser = T3.Id WHERE T2.Name = 'Thistle';

-- ? Which guild tags have more than 5 avatars of level 30 or above?
-- ? Give the tags of guilds in which over five characters have reached at least level 30.
SELECT Guild FROM Avatar WHERE Lvl >= 30 GROUP BY Guild HAVING count(*) > 5;

-- ? How many avatars are in guilds that are recruiting?
-- ? Count the characters belonging to a recruiting guild.
SELECT count(*) FROM Avatar AS T1 JOIN Guild AS T2 ON T1.Guild = T2.Tag WHERE T2.Recruiting = 1;

-- ? What are the different zones of quests attempted by avatars of the Dusk faction?
-- ? In which distinct areas have members of Dusk guilds gone on missions?
SELECT DISTINCT T1.Zone FROM Quest AS T1 JOIN Attempt AS T2 ON T1.QNo = T2.Quest JOIN Avatar AS T3 ON T2.Hero = T3.Id JOIN Guild AS T4 ON T3.Guild = T4.Tag WHERE T4.Faction = 'Dusk';

-- ? List the names and treasuries of guilds that have no Druid.
-- ? Which guilds are without druids, and how much is in their coffers?
SELECT Guild, Treasury FROM Guild WHERE Tag NOT IN (SELECT Guild FROM Avatar WHERE Class = 'Druid');

-- ? What is the name and the min level of the quest with the smallest reward?
-- ? Which mission pays the least, and what level is required for it?
SELECT Quest, MinLevel FROM Quest ORDER BY Reward LIMIT 1;

-- ? Give the name and age of the player who owns the avatar with the most HP.
-- ? Who plays the character with the highest hit points, and how old is that person?
SELECT T1.Name, T1.Age FROM Player AS T1 JOIN Avatar AS T2 ON T1.AcctNo = T2.Owner ORDER BY T2.HP DESC LIMIT 1;

-- ? Which avatars have a higher Dex than all Warriors? Show the name and class.
-- ? List the name and class of characters more dexterous than every warrior.
SELECT Name, Class FROM Avatar WHERE Dex > (SELECT max(Dex) FROM Avatar WHERE Class = 'Warrior');

-- ? Show each player's name and the total gold of their avatars, from the highest total to the lowest.
-- ? How much money does each person hold across characters? Give name and amount, richest first.
SELECT T1.Name, sum(T2.Gold) FROM Player AS T1 JOIN Avatar AS T2 ON T1.AcctNo = T2.Owner GROUP BY T1.AcctNo ORDER BY sum(T2.Gold) DESC;

-- ? What are the ids of avatars that were a winner but never a loser?
-- ? Which character ids have won a duel without ever losing one?
SELECT Winner FROM Duel EXCEPT SELECT Loser FROM Duel;

-- ? What is the average minutes of the attempts on the quest Sunken Vault?
-- ? How long does a try at "Sunken Vault" last on average?
SELECT avg(T1.Mins) FROM Attempt AS T1 JOIN Quest AS T2 ON T1.Quest = T2.QNo WHERE T2.Quest = 'Sunken Vault';

-- ? How many owners have more than one avatar?
-- ? Count the players who keep more than 1 character.
SELECT count(*) FROM (SELECT Owner FROM Avatar GROUP BY Owner HAVING count(*) > 1);

-- ? List the avatar names and quest names for attempts with the result Failure.
-- ? Which character met with failure on which mission? Give both names.
SELECT T1.Name, T3.Quest FROM Avatar AS T1 JOIN Attempt AS T2 ON T1.Id = T2.Hero JOIN Quest AS T3 ON T2.Quest = T3.QNo WHERE T2.Result = 'Failure';

-- ? Find the names of guilds with a treasury over 50000 or with at least 10 avatars.
-- ? Which guilds either hold more than 50000 in funds or have ten or more members?
SELECT Guild FROM Guild WHERE Treasury > 50000 UNION SELECT T1.Guild FROM Guild AS T1 JOIN Avatar AS T2 ON T1.Tag = T2.Guild GROUP BY T1.Tag HAVING count(*) >= 10;

-- ? What is the most common class among avatars owned by players under 30?
-- ? Which class do people younger than 30 pick most often?
SELECT T1.Class FROM Avatar AS T1 JOIN Player AS T2 ON T1.Owner = T2.AcctNo WHERE T2.Age < 30 GROUP BY T1.Class ORDER BY count(*) DESC LIMIT 1;

-- ? Show the name and Str plus Dex of each avatar with a level between 15 and 40.
-- ? For characters from level 15 to 40, give the name and strength added to dexterity.
SELECT Name, Str + Dex FROM Avatar WHERE Lvl BETWEEN 15 AND 40;

-- ? What is the total stake of duels whose winner is in the guild Grey Hand?
-- ? How much was wagered in all on the duels won by Grey Hand members?
SELECT sum(T1.Stake) FROM Duel AS T1 JOIN Avatar AS T2 ON T1.Winner = T2.Id JOIN Guild AS T3 ON T2.Guild = T3.Tag WHERE T3.Guild = 'Grey Hand';

-- ? What is the average reward of quests with no attempt?
-- ? How much on average do the missions pay that nobody has tried?
SELECT avg(Reward) FROM Quest WHERE QNo NOT IN (SELECT Quest FROM Attempt);

-- ? Give the number, name and zone of the quest with the fewest attempts.
-- ? Among the missions tried, which was tried least? List its id, name and area.
SELECT T1.QNo, T1.Quest, T1.Zone FROM Quest AS T1 JOIN Attempt AS T2 ON T1.QNo = T2.Quest GROUP BY T1.QNo ORDER BY count(*) LIMIT 1;

-- ? List the avatar names of players with more hours played than the average.
-- ? Which characters belong to people who have put in above average time?
SELECT T1.Name FROM Avatar AS T1 JOIN Player AS T2 ON T1.Owner = T2.AcctNo WHERE T2.HrsPlayed > (SELECT avg(HrsPlayed) FROM Player);

-- ? What are the names of the Druid or Rogue avatars in the Dawn faction?
-- ? Which druids or rogues are members of a guild on the Dawn side?
SELECT T1.Name FROM Avatar AS T1 JOIN Guild AS T2 ON T1.Guild = T2.Tag WHERE (T1.Class = 'Druid' OR T1.Class = 'Rogue') AND T2.Faction = 'Dawn';

-- ? For each class, show the number of attempts.
-- ? List the character classes and how many times each has tried a mission.
SELECT T1.Class, count(*) FROM Avatar AS T1 JOIN Attempt AS T2 ON T1.Id = T2.Hero GROUP BY T1.Class;

-- ? Show the winner's name, the loser's name and the stake of the duel with the largest stake.
-- ? In the duel with the biggest wager, who won, who lost and how much was bet?
SELECT T2.Name, T3.Name, T1.Stake FROM Duel AS T1 JOIN Avatar AS T2 ON T1.Winner = T2.Id JOIN Avatar AS T3 ON T1.Loser = T3.Id ORDER BY T1.Stake DESC LIMIT 1;

-- ? Which players have avatars with an average level of more than 35? Give account number and name.
-- ? List the account and the name of people whose characters are above level 35 on average.
SELECT T1.AcctNo, T1.Name FROM Player AS T1 JOIN Avatar AS T2 ON T1.AcctNo = T2.Owner GROUP BY T1.AcctNo HAVING avg(T2.Lvl) > 35;

-- ? How many different avatars attempted a quest whose name contains "Wolf"?
-- ? Count the distinct characters that tried a mission with Wolf in its title.
SELECT count(DISTINCT T1.Hero) FROM Attempt AS T1 JOIN Quest AS T2 ON T1.Quest = T2.QNo WHERE T2.Quest LIKE '%Wolf%';
