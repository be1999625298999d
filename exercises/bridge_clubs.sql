CREATE TABLE Clubs (Club_Code text PRIMARY KEY, Club_Name text, District text, Table_Count int, Annual_Fee int);
CREATE TABLE Players (Nat_No int PRIMARY KEY, Player_Name text, Master_Points int, Grade text, Year_Joined int, Home_Club text REFERENCES Clubs(Club_Code));
CREATE TABLE Systems (Sys_ID int PRIMARY KEY, System text, Notes text);
CREATE TABLE Pairs (Pair_ID int PRIMARY KEY, North int REFERENCES Players(Nat_No), South int REFERENCES Players(Nat_No), System int REFERENCES Systems(Sys_ID));
CREATE TABLE Evenings (Evening_ID int PRIMARY KEY, Organiser text REFERENCES Clubs(Club_Code), Weekday text, Format text, Boards int);
CREATE TABLE Scores (Evening int REFERENCES Evenings(Evening_ID), Pair int REFERENCES Pairs(Pair_ID), Pct real, Slams int);
INSERT INTO Clubs VALUES ('FIN','Finesse Circle','Eastgate',14,60),('TRU','Trump House','Old Town',8,35);
INSERT INTO Players VALUES (1,'Edith Crane',5400,'Master',1991,'FIN'),(2,'Omar Lisle',880,'Expert',2012,'FIN'),(3,'Pam Yardley',90,'Novice',2023,'TRU');
INSERT INTO Systems VALUES (1,'Strong Club','artificial openings'),(2,'Plain Majors','natural and simple');
INSERT INTO Pairs VALUES (1,1,2,1),(2,2,3,2);
INSERT INTO Evenings VALUES (1,'FIN','Tuesday','Duplicate',24),(2,'TRU','Friday','Rubber',18);
INSERT INTO Scores VALUES (1,1,63.2,2),(1,2,47.5,0),(2,2,55,1);

-- ? List the names of the clubs that have no players of novice grade.
-- ? Which clubs are without any novice?
SELECT Club_Name FROM Clubs WHERE Club_Code NOT IN (SELECT Home_Club FROM Players WHERE Grade = 'Novice');

-- ? What are the names of the north player and the south player in pairs using the Strong Club system?
-- ? For partnerships that bid "Strong Club", who sits north and who sits south?
SELECT T2.Player_Name, T3.Player_Name FROM Pairs AS T1 JOIN Players AS T2 ON T1.North = T2.Nat_No JOIN Players AS T3 ON T1.South = T3.Nat_No JOIN Systems AS T4 ON T1.System = T4.Sys_ID WHERE T4.System = 'Strong Club';

-- ? Show each system name and the average percentage of the pairs that use it.
-- ? For every bidding method, give its name and the mean percent scored with it.
SELECT T1.System, avg(T3.Pct) FROM Systems AS T1 JOIN Pairs AS T2 ON T1.Sys_ID = T2.System JOIN Scores AS T3 ON T2.Pair_ID = T3.Pair GROUP BY T1.Sys_ID;

-- ? Which club has the most tables? Give the name and the annual fee.
-- ? What is the club with the highest table count called and how much does it charge a year?
SELECT Club_Name, Annual_Fee FROM Clubs ORDER BY Table_Count DESC LIMIT 1;

-- ? Which club organised the most evenings? Give the code and the name.
-- ? Find the code and name of the club that has run the largest number of card nights.
SELECT T1.Club_Code, T1.Club_Name FROM Clubs AS T1 JOIN Evenings AS T2 ON T1.Club_Code = T2.Organiser GROUP BY T1.Club_Code ORDER BY count(*) DESC LIMIT 1;

-- ? What are the total master points of the players in clubs of the Eastgate district?
-- ? How many master points do members of Eastgate clubs hold between them?
SELECT sum(T1.Master_Points) FROM Players AS T1 JOIN Clubs AS T2 ON T1.Home_Club = T2.Club_Code WHERE T2.District = 'Eastgate';

-- ? Find the players who sit north in one pair and south in another.
-- ? Who has been both a north and a south in partnerships?
SELECT T1.Player_Name FROM Players AS T1 JOIN Pairs AS T2 ON T1.Nat_No = T2.North INTERSECT SELECT T1.Player_Name FROM Players AS T1 JOIN Pairs AS T2 ON T1.Nat_No = T2.South;

-- ? What is the id of the pair with the highest percentage on a Tuesday evening?
-- ? Which partnership id got the best percent score on a Tuesday?
SELECT T1.Pair FROM Scores AS T1 JOIN Evenings AS T2 ON T1.Evening = T2.Evening_ID WHERE T2.Weekday = 'Tuesday' ORDER BY T1.Pct DESC LIMIT 1;

-- ? How many slams were made at evenings organised by Trump House?
-- ? Give the total of slams on the nights that 'Trump House' ran.
SELECT sum(T1.Slams) FROM Scores AS T1 JOIN Evenings AS T2 ON T1.Evening = T2.Evening_ID JOIN Clubs AS T3 ON T2.Organiser = T3.Club_Code WHERE T3.Club_Name = 'Trump House';

-- ? List the names and grades of players with fewer master points than every expert.
-- ? Who has less master points than all those graded expert? Show the name and level.
SELECT Player_Name, Grade FROM Players WHERE Master_Points < (SELECT min(Master_Points) FROM Players WHERE Grade = 'Expert');

-- ? For each club, show the name, the district and the number of players who joined after 2010.
-- ? What are the name and area of each club, and how many of its members came later than 2010?
SELECT T1.Club_Name, T1.District, count(*) FROM Clubs AS T1 JOIN Players AS T2 ON T1.Club_Code = T2.Home_Club WHERE T2.Year_Joined > 2010 GROUP BY T1.Club_Code;

-- ? Which pair ids scored at a duplicate evening but not at a rubber evening?
-- ? Give the ids of partnerships that played the duplicate format and never the rubber format.
SELECT T1.Pair FROM Scores AS T1 JOIN Evenings AS T2 ON T1.Evening = T2.Evening_ID WHERE T2.Format = 'Duplicate' EXCEPT SELECT T1.Pair FROM Scores AS T1 JOIN Evenings AS T2 ON T1.Evening = T2.Evening_ID WHERE T2.Format = 'Rubber';

-- ? How many pairs use a system whose notes contain the word "natural"?
-- ? Count the partnerships whose bidding method has natural somewhere in its notes.
SELECT count(*) FROM Pairs AS T1 JOIN Systems AS T2 ON T1.System = T2.Sys_ID WHERE T2.Notes LIKE '%natural%';

-- ? What are the name and club name of the player who joined earliest?
-- ? Who is the longest standing member, and what is that person's club called?
SELECT T1.Player_Name, T2.Club_Name FROM Players AS T1 JOIN Clubs AS T2 ON T1.Home_Club = T2.Club_Code ORDER BY T1.Year_Joined LIMIT 1;

-- ? Show the ids of pairs with an average percentage over 50, and their total slams.
-- ? Which partnerships score above 50 percent on average? List the id and how many slams they made in all.
SELECT Pair, sum(Slams) FROM Scores GROUP BY Pair HAVING avg(Pct) > 50;

-- ? What are the names and notes of systems not used by any pair?
-- ? Which bidding methods does no partnership play? Show the name with the remarks.
SELECT System, Notes FROM Systems WHERE Sys_ID NOT IN (SELECT System FROM Pairs);

-- ? Find the distinct names of clubs that organise an evening on Tuesday or Friday with more than 20 boards.
-- ? Which different clubs run a night of over 20 boards on either a Tuesday or a Friday?
SELECT DISTINCT T1.Club_Name FROM Clubs AS T1 JOIN Evenings AS T2 ON T1.Club_Code = T2.Organiser WHERE (T2.Weekday = 'Tuesday' OR T2.Weekday = 'Friday') AND T2.Boards > 20;

-- ? List the club codes with an annual fee below 40 or with more than 50 players.
-- ? Give the codes of clubs that charge under 40 a year, plus those having over 50 members.
SELECT Club_Code FROM Clubs WHERE Annual_Fee < 40 UNION SELECT Home_Club FROM Players GROUP BY Home_Club HAVING count(*) > 50;

-- ? What are the weekday and format of the evening with the most scores?
-- ? On the night when the most results were handed in, what day of the week was it and what type of game?
SELECT T1.Weekday, T1.Format FROM Evenings AS T1 JOIN Scores AS T2 ON T1.Evening_ID = T2.Evening GROUP BY T1.Evening_ID ORDER BY count(*) DESC LIMIT 1;

-- ? What are the minimum and maximum percentages of pairs in which Edith Crane is north?
-- ? With Edith Crane sitting north, what were the worst and the best percent scores?
SELECT min(T3.Pct), max(T3.Pct) FROM Players AS T1 JOIN Pairs AS T2 ON T1.Nat_No = T2.North JOIN Scores AS T3 ON T2.Pair_ID = T3.Pair WHERE T1.Player_Name = 'Edith Crane';

-- ? Count the clubs that have at least three players of master grade.
-- ? How many clubs have 3 or more members graded master?
SELECT count(*) FROM (SELECT Home_Club FROM Players WHERE Grade = 'Master' GROUP BY Home_Club HAVING count(*) >= 3);

-- ? List the year joined, name and master points of the players who are not novices.
-- ? Leaving out the novice grade, show when each member joined, the name and the points held.
SELECT Year_Joined, Player_Name, Master_Points FROM Players WHERE Grade != 'Novice';

-- ? Which system is used by the fewest pairs? Show its id and name.
-- ? What are the id and name of the least popular bidding method among partnerships?
SELECT T1.Sys_ID, T1.System FROM Systems AS T1 JOIN Pairs AS T2 ON T1.Sys_ID = T2.System GROUP BY T1.Sys_ID ORDER BY count(*) LIMIT 1;

-- ? What is the average annual fee of the clubs that never organised a rubber evening?
-- ? Among clubs which have not run any night in the rubber format, what is the mean yearly charge?
SELECT avg(Annual_Fee) FROM Clubs WHERE Club_Code NOT IN (SELECT Organiser FROM Evenings WHERE Format = 'Rubber');

-- ? Show the names of south players whose home club is Finesse Circle.
-- ? Which members of Finesse Circle sit south in a partnership?
SELECT T2.Player_Name FROM Pairs AS T1 JOIN Players AS T2 ON T1.South = T2.Nat_No JOIN Clubs AS T3 ON T2.Home_Club = T3.Club_Code WHERE T3.Club_Name = 'Finesse Circle';

-- ? For each pair, give its id and the sum of the master points of its north and south players.
-- ? List every partnership id with the north player's points plus the south player's points.
SELECT T1.Pair_ID, T2.Master_Points + T3.Master_Points FROM Pairs AS T1 JOIN Players AS T2 ON T1.North = T2.Nat_No JOIN Players AS T3 ON T1.South = T3.Nat_No;

-- ? Find the average number of boards for each format.
-- ? How many boards are played on average in each type of game?
SELECT avg(Boards), Format FROM Evenings GROUP BY Format;

-- ? Which districts have a club with an annual fee above the average?
-- ? In what areas is there a club that charges more a year than clubs do on average?
SELECT District FROM Clubs WHERE Annual_Fee > (SELECT avg(Annual_Fee) FROM Clubs);

-- ? List the players' names and districts, sorted by district and then by master points descending.
-- ? Show each member's name and the area of their club. Order by area, and inside it from most points to least.
SELECT T1.Player_Name, T2.District FROM Players AS T1 JOIN Clubs AS T2 ON T1.Home_Club = T2.Club_Code ORDER BY T2.District, T1.Master_Points DESC;

-- ? What are the different systems of pairs that scored at least 55 percent on a Friday?
-- ? Name the distinct bidding methods with which somebody got 55 percent or better on a Friday night.
SELECT DISTINCT T1.System FROM Systems AS T1 JOIN Pairs AS T2 ON T1.Sys_ID = T2.System JOIN Scores AS T3 ON T2.Pair_ID = T3.Pair JOIN Evenings AS T4 ON T3.Evening = T4.Evening_ID WHERE T3.Pct >= 55 AND T4.Weekday = 'Friday';

-- ? Which clubs have both master and expert players? List name and district.
-- ? Give the name and area of clubs where one member is graded master and another expert.
SELECT T1.Club_Name, T1.District FROM Clubs AS T1 JOIN Players AS T2 ON T1.Club_Code = T2.Home_Club WHERE T2.Grade = 'Master' INTERSECT SELECT T1.Club_Name, T1.District FROM Clubs AS T1 JOIN Players AS T2 ON T1.Club_Code = T2.Home_Club WHERE T2.Grade = 'Expert';

-- ? What is the annual fee at the home club of Pam Yardley?
-- ? How much does Pam Yardley pay her club each year?
SELECT T2.Annual_Fee FROM Players AS T1 JOIN Clubs AS T2 ON T1.Home_Club = T2.Club_Code WHERE T1.Player_Name = 'Pam Yardley';
