CREATE TABLE Harbour (Code text PRIMARY KEY, Name text, Coast text, Berths int);
CREATE TABLE Boat (Boat_ID int PRIMARY KEY, Name text, Skipper text, Length real, Crew int, Launched int, Home_Port text REFERENCES Harbour(Code));
CREATE TABLE Species (Species_ID int PRIMARY KEY, Common_Name text, Latin_Name text, Minimum_Size int, Quota int);
CREATE TABLE Landing (Landing_ID int PRIMARY KEY, Boat_ID int REFERENCES Boat(Boat_ID), Species_ID int REFERENCES Species(Species_ID), Landed_At text REFERENCES Harbour(Code), Kilos int, Value real, Gear text);
INSERT INTO Harbour VALUES ('SKV','Skarvik','North',60),('PEN','Penlow','West',25),('GUL','Gullhaven','West',38);
INSERT INTO Boat VALUES (1,'Morning Star','Ewan Tulloch',24,6,1998,'SKV'),(2,'Girl Freya','Mae Corrin',11.5,2,2015,'PEN'),(3,'Provider','Ole Strand',31,9,2007,'SKV');
INSERT INTO Species VALUES (1,'Cod','Gadus morhua',35,900),(2,'Mackerel','Scomber scombrus',20,4200),(3,'Hake','Merluccius merluccius',27,650);
INSERT INTO Landing VALUES (1,1,1,'SKV',3200,9600,'Trawl'),(2,2,2,'GUL',450,700,'Line'),(3,1,2,'PEN',5100,6100,'Net');

-- ? List the names of boats whose home port is the harbour named Skarvik.
-- ? Which boats are based at Skarvik?
SELECT T1.Name FROM Boat AS T1 JOIN Harbour AS T2 ON T1.Home_Port = T2.Code WHERE T2.Name = 'Skarvik';

-- ? List the names of boats with a landing at the harbour named Gullhaven.
-- ? Which boats have unloaded fish in Gullhaven?
SELECT T1.Name FROM Boat AS T1 JOIN Landing AS T2 ON T1.Boat_ID = T2.Boat_ID JOIN Harbour AS T3 ON T2.Landed_At = T3.Code WHERE T3.Name = 'Gullhaven';

-- ? What is the minimum size of the species Cod?
-- ? How big must a cod be at the least?
SELECT Minimum_Size FROM Species WHERE Common_Name = 'Cod';

-- ? Show each gear and the total value of its landings.
-- ? For each fishing method, what was the catch worth overall?
SELECT Gear, sum(Value) FROM Landing GROUP BY Gear;

-- ? Give the Latin names of species that have no landings.
-- ? What are the scientific names of the fish nobody has caught?
SELECT Latin_Name FROM Species WHERE Species_ID NOT IN (SELECT Species_ID FROM Landing);

-- ? Who is the skipper of the boat with the greatest length?
-- ? Who captains the longest vessel?
SELECT Skipper FROM Boat ORDER BY Length DESC LIMIT 1;

-- ? Find the skippers whose boats have landings of both Cod and Mackerel.
-- ? Who has brought in cod and mackerel too?
SELECT T1.Skipper FROM Boat AS T1 JOIN Landing AS T2 ON T1.Boat_ID = T2.Boat_ID JOIN Species AS T3 ON T2.Species_ID = T3.Species_ID WHERE T3.Common_Name = 'Cod' INTERSECT SELECT T1.Skipper FROM Boat AS T1 JOIN Landing AS T2 ON T1.Boat_ID = T2.Boat_ID JOIN Species AS T3 ON T2.Species_ID = T3.Species_ID WHERE T3.Common_Name = 'Mackerel';

-- ? Give the common name of the species with the most kilos landed in total.
-- ? By overall weight, which fish is caught most? Use its everyday name.
SELECT T1.Common_Name FROM Species AS T1 JOIN Landing AS T2 ON T1.Species_ID = T2.Species_ID GROUP BY T1.Species_ID ORDER BY sum(T2.Kilos) DESC LIMIT 1;

-- ? Return the berths, coast and name of all harbours.
-- ? How many moorings has each port, on which coast is it, and what is it called?
SELECT Berths, Coast, Name FROM Harbour;

-- ? What is the total crew of boats launched before 2010?
-- ? How many people sail on the vessels built earlier than 2010?
SELECT sum(Crew) FROM Boat WHERE Launched < 2010;

-- ? Which home port has the most boats?
-- ? Give the code of the port where the most vessels are based.
SELECT Home_Port FROM Boat GROUP BY Home_Port ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of boats with a larger crew than the boat Morning Star.
-- ? Which vessels carry more hands than the Morning Star?
SELECT Name FROM Boat WHERE Crew > (SELECT Crew FROM Boat WHERE Name = 'Morning Star');

-- ? Count the landings at harbours on the West coast.
-- ? How many times was fish brought ashore on the west coast?
SELECT count(*) FROM Landing AS T1 JOIN Harbour AS T2 ON T1.Landed_At = T2.Code WHERE T2.Coast = 'West';

-- ? List the codes of harbours that are not the home port of any boat.
-- ? At which ports is no vessel based? Show the codes.
SELECT Code FROM Harbour EXCEPT SELECT Home_Port FROM Boat;

-- ? Give the common names of species with a quota between 500 and 1000.
-- ? Which fish have an allowance of 500 to 1000? Everyday names, please.
SELECT Common_Name FROM Species WHERE Quota BETWEEN 500 AND 1000;

-- ? For each boat, show the name, skipper and total value of landings.
-- ? List every vessel, who captains it and how much its catches earned.
SELECT T1.Name, T1.Skipper, sum(T2.Value) FROM Boat AS T1 JOIN Landing AS T2 ON T1.Boat_ID = T2.Boat_ID GROUP BY T1.Boat_ID;

-- ? Find boat ids with at least 2 landings over 1000 kilos.
-- ? Which boats brought in more than 1000 kg on two or more occasions? Give ids.
SELECT Boat_ID FROM Landing WHERE Kilos > 1000 GROUP BY Boat_ID HAVING count(*) >= 2;

-- ? What is the average length of boats with no landing using Trawl gear?
-- ? How long on average are the vessels that never used a trawl?
SELECT avg(Length) FROM Boat WHERE Boat_ID NOT IN (SELECT Boat_ID FROM Landing WHERE Gear = 'Trawl');

-- ? Show boat names and launch years, ordered by launched descending.
-- ? Newest first, name the vessels and say when each went into the water.
SELECT Name, Launched FROM Boat ORDER BY Launched DESC;

-- ? What is the coast of the home port of the boat skippered by Mae Corrin?
-- ? On which coast is Mae Corrin's vessel based?
SELECT T2.Coast FROM Boat AS T1 JOIN Harbour AS T2 ON T1.Home_Port = T2.Code WHERE T1.Skipper = 'Mae Corrin';

-- ? Which gears were used in landings over 3000 kilos but not in landings under 500 kilos?
-- ? Name the methods that produced a catch above 3000 kg and never one below 500 kg.
SELECT Gear FROM Landing WHERE Kilos > 3000 EXCEPT SELECT Gear FROM Landing WHERE Kilos < 500;

-- ? Give the smallest, largest and average kilos of landings with Net gear.
-- ? For fish taken by net, what are the lightest, heaviest and mean catch weights?
SELECT min(Kilos), max(Kilos), avg(Kilos) FROM Landing WHERE Gear = 'Net';

-- ? For each coast, what is the total number of berths?
-- ? Show each coast and how many boats can moor along it.
SELECT Coast, sum(Berths) FROM Harbour GROUP BY Coast;

-- ? Find the names of harbours that are home port to more than 1 boat.
-- ? Which ports have over one vessel based in them?
SELECT T1.Name FROM Harbour AS T1 JOIN Boat AS T2 ON T1.Code = T2.Home_Port GROUP BY T1.Code HAVING count(*) > 1;

-- ? List the ids and gear of landings with a value above the average.
-- ? Which catches were worth more than average? Give the id and how they were caught.
SELECT Landing_ID, Gear FROM Landing WHERE Value > (SELECT avg(Value) FROM Landing);

-- ? Show quota, Latin name and common name of each species.
-- ? For every fish I want its allowance, scientific name and ordinary name.
SELECT Quota, Latin_Name, Common_Name FROM Species;

-- ? How many kilos of Mackerel in total were landed by the boat named Girl Freya?
-- ? How much mackerel has Girl Freya caught?
SELECT sum(T2.Kilos) FROM Boat AS T1 JOIN Landing AS T2 ON T1.Boat_ID = T2.Boat_ID JOIN Species AS T3 ON T2.Species_ID = T3.Species_ID WHERE T3.Common_Name = 'Mackerel' AND T1.Name = 'Girl Freya';

-- ? Count the different species in landings.
-- ? How many distinct kinds of fish have been brought ashore?
SELECT count(DISTINCT Species_ID) FROM Landing;

-- ? Give the names of boats with a length over 30 or with a landing by Line gear.
-- ? Which vessels are longer than 30 metres or have fished by line?
SELECT Name FROM Boat WHERE Length > 30 UNION SELECT T1.Name FROM Boat AS T1 JOIN Landing AS T2 ON T1.Boat_ID = T2.Boat_ID WHERE T2.Gear = 'Line';

-- ? List each species id with the maximum kilos of its landings.
-- ? Per species id, what did the heaviest catch weigh?
SELECT Species_ID, max(Kilos) FROM Landing GROUP BY Species_ID;

-- ? How many boats have total landed kilos above 5000?
-- ? Count the vessels whose catches add up to more than 5000 kg.
SELECT count(*) FROM (SELECT Boat_ID FROM Landing GROUP BY Boat_ID HAVING sum(Kilos) > 5000);

-- ? What is the name of the harbour where the landing with the highest value was landed?
-- ? At which port was the most valuable catch unloaded?
SELECT T1.Name FROM Harbour AS T1 JOIN Landing AS T2 ON T1.Code = T2.Landed_At ORDER BY T2.Value DESC LIMIT 1;
