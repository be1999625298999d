CREATE TABLE League (Code text PRIMARY KEY, Name text, BuyIn int, Private int);
CREATE TABLE Account (Uid int PRIMARY KEY, Username text, RealName text, Joined int);
CREATE TABLE Squad (Id int PRIMARY KEY, Name text, Owner int REFERENCES Account(Uid), League text REFERENCES League(Code), TotalPts int, Bank real);
CREATE TABLE Star (No int PRIMARY KEY, Name text, Position text, Price real, AvgPts real);
CREATE TABLE Pick (Squad int REFERENCES Squad(Id), Star int REFERENCES Star(No), Round int, Paid real);
INSERT INTO League VALUES ('OF','Office Legends',20,1),('WW','Weekend Wizards',0,0);
INSERT INTO Account VALUES (1,'gaffer9','Lena Proud',2016),(2,'benchwarm','Raj Mistral',2022),(3,'nutmeg','Coll Ferris',2024);
INSERT INTO Squad VALUES (1,'Net Gains',1,'OF',1420,2.5),(2,'Sofa United',2,'OF',1288,0),(3,'Late Subs',1,'WW',1510,6);
INSERT INTO Star VALUES (7,'Dario Venn','Striker',12.5,7.8),(8,'Kofi Aldane','Midfielder',9,6.1),(9,'Jan Morrel','Defender',5.5,4);
INSERT INTO Pick VALUES (1,7,1,12),(1,8,2,9.5),(2,9,1,5),(3,7,1,13);

-- ? What are the names and positions of the stars picked by the squad Net Gains?
-- ? Which footballers are in "Net Gains" and where do they play?
SELECT T3.Name, T3.Position FROM Squad AS T1 JOIN Pick AS T2 ON T1.Id = T2.Squad JOIN Star AS T3 ON T2.Star = T3.No WHERE T1.Name = 'Net Gains';

-- ? What is the username of the owner of the squad with the most total points in Office Legends?
-- ? Who has the top scoring team in the Office Legends league? Give the login name.
SELECT T1.Username FROM Account AS T1 JOIN Squad AS T2 ON T1.Uid = T2.Owner JOIN League AS T3 ON T2.League = T3.Code WHERE T3.Name = 'Office Legends' ORDER BY T2.TotalPts DESC LIMIT 1;

-- ? List the usernames and real names of accounts that own no squad.
-- ? Which users have not made a team? Show the login and the actual name.
SELECT Username, RealName FROM Account WHERE Uid NOT IN (SELECT Owner FROM Squad);

-- ? Which star has the most picks? Give the number, name and price.
-- ? Show the number, name and cost of the footballer chosen most often.
SELECT T1.No, T1.Name, T1.Price FROM Star AS T1 JOIN Pick AS T2 ON T1.No = T2.Star GROUP BY T1.No ORDER BY count(*) DESC LIMIT 1;

-- ? What are the name and average points of the cheapest striker?
-- ? Which striker has the lowest price, and what is his points average?
SELECT Name, AvgPts FROM Star WHERE Position = 'Striker' ORDER BY Price LIMIT 1;

-- ? For each league, show its name and the average total points of its squads.
-- ? What is every league called and how many points do its teams have on average?
SELECT T1.Name, avg(T2.TotalPts) FROM League AS T1 JOIN Squad AS T2 ON T1.Code = T2.League GROUP BY T1.Code;

-- ? Find the squads that picked both a striker and a midfielder.
-- ? Which teams contain a striker as well as a midfielder?
SELECT T1.Name FROM Squad AS T1 JOIN Pick AS T2 ON T1.Id = T2.Squad JOIN Star AS T3 ON T2.Star = T3.No WHERE T3.Position = 'Striker' INTERSECT SELECT T1.Name FROM Squad AS T1 JOIN Pick AS T2 ON T1.Id = T2.Squad JOIN Star AS T3 ON T2.Star = T3.No WHERE T3.Position = 'Midfielder';

-- ? How many squads are in private leagues?
-- ? Count the teams whose league is private.
SELECT count(*) FROM League AS T1 JOIN Squad AS T2 ON T1.Code = T2.League WHERE T1.Private = 1;

-- ? For picks in round 1, show the star's name and the amount paid minus the price.
-- ? Who was chosen in round 1, and what is the difference between what was paid and his listed price?
SELECT T1.Name, T2.Paid - T1.Price FROM Star AS T1 JOIN Pick AS T2 ON T1.No = T2.Star WHERE T2.Round = 1;

-- ? What is the total buy-in of the leagues of the squads owned by Lena Proud?
-- ? How much did Lena Proud pay altogether to enter her teams in leagues?
SELECT sum(T3.BuyIn) FROM Account AS T1 JOIN Squad AS T2 ON T1.Uid = T2.Owner JOIN League AS T3 ON T2.League = T3.Code WHERE T1.RealName = 'Lena Proud';

-- ? Which squads did not pick Dario Venn?
-- ? Name the teams that are without 'Dario Venn'.
SELECT Name FROM Squad WHERE Id NOT IN (SELECT T2.Squad FROM Star AS T1 JOIN Pick AS T2 ON T1.No = T2.Star WHERE T1.Name = 'Dario Venn');

-- ? Give the ids and usernames of the accounts with more than one squad.
-- ? Which users run over 1 team? List the id and login.
SELECT T1.Uid, T1.Username FROM Account AS T1 JOIN Squad AS T2 ON T1.Uid = T2.Owner GROUP BY T1.Uid HAVING count(*) > 1;

-- ? Find the stars whose average points are higher than those of every midfielder.
-- ? Which footballers have a better points average than all midfielders?
SELECT Name FROM Star WHERE AvgPts > (SELECT max(AvgPts) FROM Star WHERE Position = 'Midfielder');

-- ? Show each squad id and the total paid for its picks.
-- ? For every team id, how much was spent on footballers in all?
SELECT Squad, sum(Paid) FROM Pick GROUP BY Squad;

-- ? What are the distinct real names of owners who picked a defender?
-- ? List the different actual names of users that have a defender in a team.
SELECT DISTINCT T1.RealName FROM Account AS T1 JOIN Squad AS T2 ON T1.Uid = T2.Owner JOIN Pick AS T3 ON T2.Id = T3.Squad JOIN Star AS T4 ON T3.Star = T4.No WHERE T4.Position = 'Defender';

-- ? Which stars were picked in round 1 but never in round 2?
-- ? Name the footballers who went in round 1 of some draft and not in round 2 of any.
SELECT T1.Name FROM Star AS T1 JOIN Pick AS T2 ON T1.No = T2.Star WHERE T2.Round = 1 EXCEPT SELECT T1.Name FROM Star AS T1 JOIN Pick AS T2 ON T1.No = T2.Star WHERE T2.Round = 2;

-- ? List the squad name, owner's username and league name, ordered by total points descending.
-- ? From the highest scoring team down, show its name, the login of who runs it and the league's name.
SELECT T2.Name, T1.Username, T3.Name FROM Account AS T1 JOIN Squad AS T2 ON T1.Uid = T2.Owner JOIN League AS T3 ON T2.League = T3.Code ORDER BY T2.TotalPts DESC;

-- ? What is the average price of the stars that have no picks?
-- ? How much on average do the footballers nobody chose cost?
SELECT avg(Price) FROM Star WHERE No NOT IN (SELECT Star FROM Pick);

-- ? Show the leagues with a buy-in of 0 or with at least 10 squads.
-- ? Which leagues either cost 0 to enter or have 10 or more teams?
SELECT Name FROM League WHERE BuyIn = 0 UNION SELECT T1.Name FROM League AS T1 JOIN Squad AS T2 ON T1.Code = T2.League GROUP BY T1.Code HAVING count(*) >= 10;

-- ? Which position is picked most often in round 1?
-- ? What is the most common playing position among round 1 choices?
SELECT T1.Position FROM Star AS T1 JOIN Pick AS T2 ON T1.No = T2.Star WHERE T2.Round = 1 GROUP BY T1.Position ORDER BY count(*) DESC LIMIT 1;

-- ? What are the names and banks of squads whose owner joined after 2020?
-- ? For users who signed up later than 2020, what are their teams called and how much money is left in each?
SELECT T2.Name, T2.Bank FROM Account AS T1 JOIN Squad AS T2 ON T1.Uid = T2.Owner WHERE T1.Joined > 2020;

-- ? How many stars have been picked at least twice?
-- ? Count the footballers chosen 2 or more times.
SELECT count(*) FROM (SELECT Star FROM Pick GROUP BY Star HAVING count(*) >= 2);

-- ? Find the names and prices of defenders or midfielders priced under 10.
-- ? Who costs less than 10 and plays as either a defender or a midfielder? Give name and cost.
SELECT Name, Price FROM Star WHERE (Position = 'Defender' OR Position = 'Midfielder') AND Price < 10;

-- ? What are the squad name and star name of the pick with the highest amount paid?
-- ? Which team spent the most on a single footballer, and on whom?
SELECT T1.Name, T3.Name FROM Squad AS T1 JOIN Pick AS T2 ON T1.Id = T2.Squad JOIN Star AS T3 ON T2.Star = T3.No ORDER BY T2.Paid DESC LIMIT 1;

-- ? Give the code and name of the league with the fewest squads.
-- ? Which league has the smallest number of teams? Show its code and name.
SELECT T1.Code, T1.Name FROM League AS T1 JOIN Squad AS T2 ON T1.Code = T2.League GROUP BY T1.Code ORDER BY count(*) LIMIT 1;

-- ? Show the real name of the owner of each squad whose name contains "United".
-- ? Who, by actual name, runs a team with United in its name?
SELECT T1.RealName FROM Account AS T1 JOIN Squad AS T2 ON T1.Uid = T2.Owner WHERE T2.Name LIKE '%United%';

-- ? Which squads have more total points than Sofa United?
-- ? List the teams that have outscored Sofa United.
SELECT Name FROM Squad WHERE TotalPts > (SELECT TotalPts FROM Squad WHERE Name = 'Sofa United');

-- ? What are the minimum and maximum paid for Dario Venn?
-- ? Give the least and the most that any team spent on Dario Venn.
SELECT min(T2.Paid), max(T2.Paid) FROM Star AS T1 JOIN Pick AS T2 ON T1.No = T2.Star WHERE T1.Name = 'Dario Venn';

-- ? Find the squads whose picks have an average paid between 8 and 12.
-- ? Which teams spent from 8 to 12 per footballer on average?
SELECT T1.Name FROM Squad AS T1 JOIN Pick AS T2 ON T1.Id = T2.Squad GROUP BY T1.Id HAVING avg(T2.Paid) BETWEEN 8 AND 12;

-- ? List the year joined and username of the two newest accounts.
-- ? For the two users who signed up most recently, give the year and the login.
SELECT Joined, Username FROM Account ORDER BY Joined DESC LIMIT 2;

-- ? How many different stars were picked by squads in Weekend Wizards?
-- ? Count the distinct footballers chosen in the "Weekend Wizards" league.
SELECT count(DISTINCT T3.Star) FROM League AS T1 JOIN Squad AS T2 ON T1.Code = T2.League JOIN Pick AS T3 ON T2.Id = T3.Squad WHERE T1.Name = 'Weekend Wizards';

-- ? Show each owner's username and the highest total points of their squads.
-- ? For every user with a team, what is the login and the score of their best team?
SELECT T1.Username, max(T2.TotalPts) FROM Account AS T1 JOIN Squad AS T2 ON T1.Uid = T2.Owner GROUP BY T1.Uid;
