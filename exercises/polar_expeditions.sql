CREATE TABLE explorer (Explorer_ID int PRIMARY KEY, Name text, Nationality text, Born int, Profession text);
CREATE TABLE expedition (Expedition_ID int PRIMARY KEY, Title text, Region text, Year_Start int, Year_End int, Budget real, Reached_Pole text, Leader int REFERENCES explorer(Explorer_ID));
CREATE TABLE member (Expedition_ID int REFERENCES expedition(Expedition_ID), Explorer_ID int REFERENCES explorer(Explorer_ID), Role text, Pay int);
CREATE TABLE depot (Depot_ID int PRIMARY KEY, Name text, Latitude real, Food_Kg int, Fuel_Litres int, Expedition_ID int REFERENCES expedition(Expedition_ID));
INSERT INTO explorer VALUES (1,'Sigrun Aldal','Norway',1871,'Surveyor'),(2,'Ewan Crake','Scotland',1880,'Doctor'),(3,'Paavo Rinne','Finland',1889,'Geologist'),(4,'Nils Ostrem','Norway',1892,'Carpenter');
INSERT INTO expedition VALUES (1,'White Horizon','Antarctic',1909,1912,45000,'T',1),(2,'Northern Drift','Arctic',1914,1915,18000,'F',2),(3,'Last Meridian','Antarctic',1921,1925,70000,'F',1);
INSERT INTO member VALUES (1,2,'Medic',300),(1,3,'Navigator',250),(2,3,'Cook',150),(3,4,'Navigator',280);
INSERT INTO depot VALUES (1,'Black Flag',80.1,900,200,1),(2,'Halfway Cairn',84.5,350,60,1),(3,'Seal Point',78.2,1200,400,3);

-- ? Give the name of the leader of the expedition titled Northern Drift.
-- ? Who led Northern Drift?
SELECT T1.Name FROM explorer AS T1 JOIN expedition AS T2 ON T1.Explorer_ID = T2.Leader WHERE T2.Title = 'Northern Drift';

-- ? List the names of the members of the expedition titled White Horizon.
-- ? Who served in the crew of White Horizon?
SELECT T1.Name FROM explorer AS T1 JOIN member AS T2 ON T1.Explorer_ID = T2.Explorer_ID JOIN expedition AS T3 ON T2.Expedition_ID = T3.Expedition_ID WHERE T3.Title = 'White Horizon';

-- ? Show nationalities that have explorers born before 1875 and explorers born after 1890.
-- ? Which countries produced both someone born earlier than 1875 and someone born later than 1890?
SELECT Nationality FROM explorer WHERE Born < 1875 INTERSECT SELECT Nationality FROM explorer WHERE Born > 1890;

-- ? What are the titles of expeditions that did not reach the pole?
-- ? Which journeys fell short of the pole?
SELECT Title FROM expedition WHERE Reached_Pole = 'F';

-- ? Show each role along with its average pay.
-- ? For each job in a crew, what were the mean earnings?
SELECT Role, avg(Pay) FROM member GROUP BY Role;

-- ? Find the names of explorers who are not the leader of any expedition.
-- ? Who was never in command?
SELECT Name FROM explorer WHERE Explorer_ID NOT IN (SELECT Leader FROM expedition);

-- ? Give the title of the expedition with the largest difference between end year and start year.
-- ? Which expedition lasted longest?
SELECT Title FROM expedition ORDER BY Year_End - Year_Start DESC LIMIT 1;

-- ? For each expedition, list its title and the total food in its depots.
-- ? Name each journey and say how many kilos of provisions it cached.
SELECT T1.Title, sum(T2.Food_Kg) FROM expedition AS T1 JOIN depot AS T2 ON T1.Expedition_ID = T2.Expedition_ID GROUP BY T1.Expedition_ID;

-- ? List profession, nationality and name for all explorers.
-- ? What did each person do for a living, where were they from, and what were they called?
SELECT Profession, Nationality, Name FROM explorer;

-- ? Which nationality is most common among explorers?
-- ? Where did most of the explorers come from?
SELECT Nationality FROM explorer GROUP BY Nationality ORDER BY count(*) DESC LIMIT 1;

-- ? Find the titles of expeditions with a budget above the average budget of Antarctic expeditions.
-- ? Which journeys cost more than an average Antarctic one?
SELECT Title FROM expedition WHERE Budget > (SELECT avg(Budget) FROM expedition WHERE Region = 'Antarctic');

-- ? Count the expeditions whose leader has the nationality Norway.
-- ? How many expeditions were headed by a Norwegian?
SELECT count(*) FROM expedition AS T1 JOIN explorer AS T2 ON T1.Leader = T2.Explorer_ID WHERE T2.Nationality = 'Norway';

-- ? Show the name and latitude of the depot with the least fuel.
-- ? Which cache held the fewest litres of fuel, and at what latitude did it lie?
SELECT Name, Latitude FROM depot ORDER BY Fuel_Litres LIMIT 1;

-- ? List explorers' names who had the role Navigator but never the role Cook.
-- ? Who served as navigator without ever serving as cook?
SELECT T1.Name FROM explorer AS T1 JOIN member AS T2 ON T1.Explorer_ID = T2.Explorer_ID WHERE T2.Role = 'Navigator' EXCEPT SELECT T1.Name FROM explorer AS T1 JOIN member AS T2 ON T1.Explorer_ID = T2.Explorer_ID WHERE T2.Role = 'Cook';

-- ? Give the name and birth year of the leader with the most expeditions.
-- ? Who commanded the most journeys, and when was that person born?
SELECT T1.Name, T1.Born FROM explorer AS T1 JOIN expedition AS T2 ON T1.Explorer_ID = T2.Leader GROUP BY T1.Explorer_ID ORDER BY count(*) DESC LIMIT 1;

-- ? How many expeditions have an end year of 1915 or earlier?
-- ? Count the journeys that were over by 1915 at the latest.
SELECT count(*) FROM expedition WHERE Year_End <= 1915;

-- ? Show the ids of explorers whose total pay exceeds 350.
-- ? Who earned over 350 across all journeys? Give their ids.
SELECT Explorer_ID FROM member GROUP BY Explorer_ID HAVING sum(Pay) > 350;

-- ? What is the total budget of expeditions without depots?
-- ? How much was spent in all on journeys that laid no caches?
SELECT sum(Budget) FROM expedition WHERE Expedition_ID NOT IN (SELECT Expedition_ID FROM depot);

-- ? List the names of depots of expeditions that reached the pole.
-- ? Which caches were laid by parties that made it to the pole?
SELECT T1.Name FROM depot AS T1 JOIN expedition AS T2 ON T1.Expedition_ID = T2.Expedition_ID WHERE T2.Reached_Pole = 'T';

-- ? Show the names and professions of explorers, in descending order of birth year.
-- ? From youngest to oldest, list the explorers and their occupations.
SELECT Name, Profession FROM explorer ORDER BY Born DESC;

-- ? Find the names of explorers who are a Doctor by profession or the leader of an Antarctic expedition.
-- ? Who was a doctor or else led a journey to the Antarctic?
SELECT Name FROM explorer WHERE Profession = 'Doctor' UNION SELECT T1.Name FROM explorer AS T1 JOIN expedition AS T2 ON T1.Explorer_ID = T2.Leader WHERE T2.Region = 'Antarctic';

-- ? For each region, give the earliest start year and the number of expeditions.
-- ? By destination, when did the first party set out and how many went in all?
SELECT Region, min(Year_Start), count(*) FROM expedition GROUP BY Region;

-- ? What are the name and role of the member with the highest pay?
-- ? Who was the best-paid crew member, and in what job?
SELECT T1.Name, T2.Role FROM explorer AS T1 JOIN member AS T2 ON T1.Explorer_ID = T2.Explorer_ID ORDER BY T2.Pay DESC LIMIT 1;

-- ? Give the average food and average fuel of depots with a latitude above 80.
-- ? Beyond 80 degrees, how much was there to eat and how much to burn in an average cache?
SELECT avg(Food_Kg), avg(Fuel_Litres) FROM depot WHERE Latitude > 80;

-- ? List titles of expeditions that have no member with the profession Geologist.
-- ? Which journeys had no geologist in the crew?
SELECT Title FROM expedition WHERE Expedition_ID NOT IN (SELECT T1.Expedition_ID FROM member AS T1 JOIN explorer AS T2 ON T1.Explorer_ID = T2.Explorer_ID WHERE T2.Profession = 'Geologist');

-- ? Show the titles and regions of expeditions with fewer than 2 members.
-- ? Which journeys had a crew of under 2, and where did they go?
SELECT T1.Title, T1.Region FROM expedition AS T1 JOIN member AS T2 ON T1.Expedition_ID = T2.Expedition_ID GROUP BY T1.Expedition_ID HAVING count(*) < 2;

-- ? Return the end year, start year and title of each expedition.
-- ? When did each party come back, when did it leave, and what was it called?
SELECT Year_End, Year_Start, Title FROM expedition;

-- ? Find names of explorers whose nationality is not Norway.
-- ? Who isn't Norwegian?
SELECT Name FROM explorer WHERE Nationality != 'Norway';

-- ? Count members with pay of at least 200, for each expedition id.
-- ? How many people earned 200 or more, per expedition id?
SELECT count(*), Expedition_ID FROM member WHERE Pay >= 200 GROUP BY Expedition_ID;

-- ? Which depots have more food than the depot named Black Flag?
-- ? Name the caches better provisioned with food than Black Flag.
SELECT Name FROM depot WHERE Food_Kg > (SELECT Food_Kg FROM depot WHERE Name = 'Black Flag');

-- ? Show the start years of expeditions on which Paavo Rinne was a member.
-- ? In which years did Paavo Rinne set out as part of a crew?
SELECT T1.Year_Start FROM expedition AS T1 JOIN member AS T2 ON T1.Expedition_ID = T2.Expedition_ID JOIN explorer AS T3 ON T2.Explorer_ID = T3.Explorer_ID WHERE T3.Name = 'Paavo Rinne';

-- ? Give the ids of explorers who are both a leader and a member.
-- ? Who has commanded a journey and also served in a crew? Ids only.
SELECT Leader FROM expedition INTERSECT SELECT Explorer_ID FROM member;
