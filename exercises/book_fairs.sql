CREATE TABLE Fair (Fair_ID int PRIMARY KEY, Name text, Venue text, Year int, Days int, Total_Attendance int, Ticket_Price real);
CREATE TABLE Press (Press_ID int PRIMARY KEY, Name text, Focus text, Num_of_Titles int, Independent text);
CREATE TABLE Stall (Fair_ID int REFERENCES Fair(Fair_ID), Press_ID int REFERENCES Press(Press_ID), Hall text, Square_Metres int, Takings int);
CREATE TABLE Author (Author_ID int PRIMARY KEY, Name text, Age int, Signed_To int REFERENCES Press(Press_ID));
CREATE TABLE Talk (Talk_ID int PRIMARY KEY, Title text, Fair_ID int REFERENCES Fair(Fair_ID), Speaker int REFERENCES Author(Author_ID), Audience int, Duration int);
INSERT INTO Fair VALUES (1,'Spring Pages','Corn Exchange',2022,3,14000,8),(2,'Inkfest','Dock Sheds',2023,5,52000,15),(3,'Winter Words','Corn Exchange',2023,2,6000,5);
INSERT INTO Press VALUES (1,'Heron House','Fiction',840,'No'),(2,'Tiny Acorn','Children',95,'Yes'),(3,'Plumbline','Poetry',40,'Yes'),(4,'Meridian','Fiction',310,'Yes');
INSERT INTO Stall VALUES (1,1,'East',40,12000),(2,1,'West',90,48000),(2,2,'East',12,5200),(1,3,'East',6,700);
INSERT INTO Author VALUES (1,'Greer Mallin',62,1),(2,'Tobi Ansah',29,2),(3,'Ines Corwin',45,1),(4,'Paul Yarrow',51,3);
INSERT INTO Talk VALUES (1,'Writing Villains',2,1,420,60),(2,'Drawing Dragons',2,2,180,30),(3,'On Endings',1,1,150,45),(4,'First Drafts',3,3,70,50);

-- ? List the names of presses that had no stall at any fair in 2023.
-- ? Which publishers did not exhibit in 2023?
SELECT Name FROM Press WHERE Press_ID NOT IN (SELECT T1.Press_ID FROM Stall AS T1 JOIN Fair AS T2 ON T1.Fair_ID = T2.Fair_ID WHERE T2.Year = 2023);

-- ? What is the total attendance of Inkfest?
-- ? How many people came to Inkfest?
SELECT Total_Attendance FROM Fair WHERE Name = 'Inkfest';

-- ? Show the names of presses with a stall at Spring Pages.
-- ? Who exhibited at Spring Pages?
SELECT T1.Name FROM Press AS T1 JOIN Stall AS T2 ON T1.Press_ID = T2.Press_ID JOIN Fair AS T3 ON T2.Fair_ID = T3.Fair_ID WHERE T3.Name = 'Spring Pages';

-- ? Give the names of authors who were the speaker of a talk at Inkfest.
-- ? Who spoke at Inkfest?
SELECT T1.Name FROM Author AS T1 JOIN Talk AS T2 ON T1.Author_ID = T2.Speaker JOIN Fair AS T3 ON T2.Fair_ID = T3.Fair_ID WHERE T3.Name = 'Inkfest';

-- ? For each hall, give the total square metres and the average takings.
-- ? Hall by hall, how much floor was let, and what did a stand make on average?
SELECT Hall, sum(Square_Metres), avg(Takings) FROM Stall GROUP BY Hall;

-- ? Which venues had a fair in both 2022 and 2023?
-- ? Where was a fair held in 2022 and again in 2023?
SELECT Venue FROM Fair WHERE Year = 2022 INTERSECT SELECT Venue FROM Fair WHERE Year = 2023;

-- ? Find the title of the talk with the smallest audience.
-- ? Which session drew the fewest people?
SELECT Title FROM Talk ORDER BY Audience LIMIT 1;

-- ? Return the ticket price, venue and name of all fairs.
-- ? How much is entry to each event, where is it held, and what is it called?
SELECT Ticket_Price, Venue, Name FROM Fair;

-- ? What is the name of the press with the highest total takings?
-- ? Which publisher made the most money over all its stands?
SELECT T1.Name FROM Press AS T1 JOIN Stall AS T2 ON T1.Press_ID = T2.Press_ID GROUP BY T1.Press_ID ORDER BY sum(T2.Takings) DESC LIMIT 1;

-- ? Show the titles of talks with a duration above the average.
-- ? Which sessions went on longer than average?
SELECT Title FROM Talk WHERE Duration > (SELECT avg(Duration) FROM Talk);

-- ? Count the independent presses with fewer than 100 titles.
-- ? How many indie publishers have under 100 books on their list?
SELECT count(*) FROM Press WHERE Independent = 'Yes' AND Num_of_Titles < 100;

-- ? Which focus has the largest number of presses?
-- ? What do publishers most commonly specialise in?
SELECT Focus FROM Press GROUP BY Focus ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name of the press that Tobi Ansah is signed to.
-- ? Who publishes Tobi Ansah?
SELECT T1.Name FROM Press AS T1 JOIN Author AS T2 ON T1.Press_ID = T2.Signed_To WHERE T2.Name = 'Tobi Ansah';

-- ? List the names of fairs that have talks but no stalls.
-- ? Which events had speakers and yet no stands?
SELECT T1.Name FROM Fair AS T1 JOIN Talk AS T2 ON T1.Fair_ID = T2.Fair_ID EXCEPT SELECT T1.Name FROM Fair AS T1 JOIN Stall AS T2 ON T1.Fair_ID = T2.Fair_ID;

-- ? Show the name, year and number of stalls for each fair.
-- ? What was each event called, when was it, and how many stands did it have?
SELECT T1.Name, T1.Year, count(*) FROM Fair AS T1 JOIN Stall AS T2 ON T1.Fair_ID = T2.Fair_ID GROUP BY T1.Fair_ID;

-- ? Find the fairs with at least 3 days and a ticket price below 10.
-- ? Which events last three days or more and cost under 10 to get into?
SELECT Name FROM Fair WHERE Days >= 3 AND Ticket_Price < 10;

-- ? What is the age of the youngest author with no talks?
-- ? Among writers who never spoke, what is the minimum age?
SELECT min(Age) FROM Author WHERE Author_ID NOT IN (SELECT Speaker FROM Talk);

-- ? List the speaker ids with a total audience over 500.
-- ? Which speakers, by id, were heard by more than 500 people in all?
SELECT Speaker FROM Talk GROUP BY Speaker HAVING sum(Audience) > 500;

-- ? What is the average audience of talks by authors signed to Heron House?
-- ? On average, how many people turn out to hear a Heron House writer?
SELECT avg(T1.Audience) FROM Talk AS T1 JOIN Author AS T2 ON T1.Speaker = T2.Author_ID JOIN Press AS T3 ON T2.Signed_To = T3.Press_ID WHERE T3.Name = 'Heron House';

-- ? Give the average number of titles of Fiction presses.
-- ? How many books does a fiction publisher have on average?
SELECT avg(Num_of_Titles) FROM Press WHERE Focus = 'Fiction';

-- ? Which presses have more titles than Meridian?
-- ? Who has a longer list of books than Meridian?
SELECT Name FROM Press WHERE Num_of_Titles > (SELECT Num_of_Titles FROM Press WHERE Name = 'Meridian');

-- ? Show the talk title, author name and fair name for talks with an audience above 160.
-- ? For sessions that over 160 attended, what was the title, who spoke, and at which event?
SELECT T1.Title, T2.Name, T3.Name FROM Talk AS T1 JOIN Author AS T2 ON T1.Speaker = T2.Author_ID JOIN Fair AS T3 ON T1.Fair_ID = T3.Fair_ID WHERE T1.Audience > 160;

-- ? Sum the total attendance for each year.
-- ? How many people came to the fairs, per year?
SELECT sum(Total_Attendance), Year FROM Fair GROUP BY Year;

-- ? Find the names of presses with focus Poetry or with an author under 30.
-- ? Which publishers do poetry or have a writer younger than 30?
SELECT Name FROM Press WHERE Focus = 'Poetry' UNION SELECT T1.Name FROM Press AS T1 JOIN Author AS T2 ON T1.Press_ID = T2.Signed_To WHERE T2.Age < 30;

-- ? List author names in reverse alphabetical order.
-- ? Sort the writers by name from Z to A.
SELECT Name FROM Author ORDER BY Name DESC;

-- ? Give the name and focus of presses with at least 2 authors.
-- ? Which publishers have signed two or more writers, and what do they specialise in?
SELECT T1.Name, T1.Focus FROM Press AS T1 JOIN Author AS T2 ON T1.Press_ID = T2.Signed_To GROUP BY T1.Press_ID HAVING count(*) >= 2;

-- ? How many presses have stalls in both the East hall and the West hall?
-- ? Count the publishers that have had a stand in East and one in West.
SELECT count(*) FROM (SELECT Press_ID FROM Stall WHERE Hall = 'East' INTERSECT SELECT Press_ID FROM Stall WHERE Hall = 'West');

-- ? Which fair id has the most stalls of under 20 square metres?
-- ? Give the id of the event with the greatest number of stands smaller than 20 square metres.
SELECT Fair_ID FROM Stall WHERE Square_Metres < 20 GROUP BY Fair_ID ORDER BY count(*) DESC LIMIT 1;

-- ? What is the venue of the fair with the talk On Endings?
-- ? Where was On Endings given?
SELECT T1.Venue FROM Fair AS T1 JOIN Talk AS T2 ON T1.Fair_ID = T2.Fair_ID WHERE T2.Title = 'On Endings';

-- ? Show the ids of presses with no author signed.
-- ? Which publisher ids have no writers?
SELECT Press_ID FROM Press EXCEPT SELECT Signed_To FROM Author;

-- ? Give each fair's name and its total attendance divided by its days.
-- ? For each event, show its name and how many people came per day.
SELECT Name, Total_Attendance / Days FROM Fair;

-- ? List the duration, audience and title of each talk.
-- ? How long was each session, how many listened, and what was it called?
SELECT Duration, Audience, Title FROM Talk;
