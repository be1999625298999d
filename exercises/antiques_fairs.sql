CREATE TABLE fair (Fair_ID int PRIMARY KEY, Name text, Town text, Year int, Entry_Fee real, Attendance int, Indoor text);
CREATE TABLE dealer (Dealer_ID int PRIMARY KEY, Name text, Town text, Speciality text, Years_Trading int);
CREATE TABLE stand (Fair_ID int REFERENCES fair(Fair_ID), Dealer_ID int REFERENCES dealer(Dealer_ID), Hall text, Rent real, Takings real);
CREATE TABLE antique (Antique_ID int PRIMARY KEY, Name text, Period text, Year int, Condition text, Asking_Price real, Owner int REFERENCES dealer(Dealer_ID));
INSERT INTO fair VALUES (1,'Spring Curios','Ledwick',2021,8,3400,'Yes'),(2,'Grand Brocante','Marlby',2022,12,9100,'No'),(3,'Relics Weekend','Ledwick',2023,5,1800,'Yes');
INSERT INTO dealer VALUES (1,'Hester Voyle','Marlby','Clocks',31),(2,'Anton Greaves','Oxcombe','Silver',12),(3,'Lumi Sarkis','Ledwick','Ceramics',4),(4,'Piers Nettle','Marlby','Silver',20);
INSERT INTO stand VALUES (1,1,'East',200,2600),(2,1,'West',450,5200),(2,2,'West',450,380),(3,3,'East',120,940);
INSERT INTO antique VALUES (1,'Bracket Clock','Georgian',1790,'Good',4200,1),(2,'Sugar Tongs','Victorian',1868,'Mint',95,2),(3,'Carriage Clock','Victorian',1885,'Restored',1300,1),(4,'Lustre Vase','Edwardian',1906,'Good',340,3);

-- ? Give the name and period of the antique with the earliest year.
-- ? What is the oldest piece, and which era is it from?
SELECT Name, Period FROM antique ORDER BY Year LIMIT 1;

-- ? Which dealers had a stand at the fair named Grand Brocante?
-- ? Who exhibited at Grand Brocante?
SELECT T1.Name FROM dealer AS T1 JOIN stand AS T2 ON T1.Dealer_ID = T2.Dealer_ID JOIN fair AS T3 ON T2.Fair_ID = T3.Fair_ID WHERE T3.Name = 'Grand Brocante';

-- ? List the towns that have both a fair and a dealer.
-- ? Which places host an event and are also home to a trader?
SELECT Town FROM fair INTERSECT SELECT Town FROM dealer;

-- ? Show the number of dealers with each speciality.
-- ? How many traders are there per field of expertise?
SELECT count(*), Speciality FROM dealer GROUP BY Speciality;

-- ? Find the antiques with an asking price above the average for the Victorian period.
-- ? Which pieces are dearer than the average Victorian one?
SELECT Name FROM antique WHERE Asking_Price > (SELECT avg(Asking_Price) FROM antique WHERE Period = 'Victorian');

-- ? What is the total attendance of fairs in the town Ledwick?
-- ? How many people have come to the Ledwick events?
SELECT sum(Attendance) FROM fair WHERE Town = 'Ledwick';

-- ? Return the name and town of the owner of the antique named Lustre Vase.
-- ? Who is selling the Lustre Vase, and where are they based?
SELECT T1.Name, T1.Town FROM dealer AS T1 JOIN antique AS T2 ON T1.Dealer_ID = T2.Owner WHERE T2.Name = 'Lustre Vase';

-- ? Show the asking price, condition and name of all antiques.
-- ? For each piece, how much is wanted for it, what state is it in, and what is it?
SELECT Asking_Price, Condition, Name FROM antique;

-- ? Give the names and specialities of dealers who have no stand.
-- ? Who has never exhibited, and what do they deal in?
SELECT Name, Speciality FROM dealer WHERE Dealer_ID NOT IN (SELECT Dealer_ID FROM stand);

-- ? What are the name and year of the fair with the most stands?
-- ? Which event had the most exhibitors, and when was it?
SELECT T1.Name, T1.Year FROM fair AS T1 JOIN stand AS T2 ON T1.Fair_ID = T2.Fair_ID GROUP BY T1.Fair_ID ORDER BY count(*) DESC LIMIT 1;

-- ? List dealer names by years trading, descending.
-- ? Rank the traders from most experienced to least.
SELECT Name FROM dealer ORDER BY Years_Trading DESC;

-- ? For each hall, what are the average rent and the maximum takings?
-- ? Hall by hall, give the mean cost of a pitch and the most anyone earned.
SELECT Hall, avg(Rent), max(Takings) FROM stand GROUP BY Hall;

-- ? Find the dealers with a stand whose takings were less than its rent.
-- ? Who earned less at a pitch than they paid for it?
SELECT T1.Name FROM dealer AS T1 JOIN stand AS T2 ON T1.Dealer_ID = T2.Dealer_ID WHERE T2.Takings < T2.Rent;

-- ? Show dealers who own an antique of the Victorian period but none of the Georgian period.
-- ? Who stocks Victorian pieces and nothing Georgian?
SELECT T1.Name FROM dealer AS T1 JOIN antique AS T2 ON T1.Dealer_ID = T2.Owner WHERE T2.Period = 'Victorian' EXCEPT SELECT T1.Name FROM dealer AS T1 JOIN antique AS T2 ON T1.Dealer_ID = T2.Owner WHERE T2.Period = 'Georgian';

-- ? Which indoor fairs have an entry fee of at most 8?
-- ? Name the events held under a roof that cost no more than 8 to get into.
SELECT Name FROM fair WHERE Indoor = 'Yes' AND Entry_Fee <= 8;

-- ? Which periods have two or more antiques?
-- ? From what eras are there at least 2 pieces?
SELECT Period FROM antique GROUP BY Period HAVING count(*) >= 2;

-- ? Show each dealer's name and the total takings of their stands.
-- ? List the traders with what each has earned across all events.
SELECT T1.Name, sum(T2.Takings) FROM dealer AS T1 JOIN stand AS T2 ON T1.Dealer_ID = T2.Dealer_ID GROUP BY T1.Dealer_ID;

-- ? Which dealers have the same speciality as Anton Greaves?
-- ? Who deals in the same things that Anton Greaves does?
SELECT Name FROM dealer WHERE Speciality = (SELECT Speciality FROM dealer WHERE Name = 'Anton Greaves');

-- ? Count the antiques with a year before 1900 whose condition is not Restored.
-- ? How many pieces made before 1900 are not in restored condition?
SELECT count(*) FROM antique WHERE Year < 1900 AND Condition != 'Restored';

-- ? Find the towns of the fairs where the dealer Hester Voyle had a stand.
-- ? In which places has Hester Voyle exhibited?
SELECT T1.Town FROM fair AS T1 JOIN stand AS T2 ON T1.Fair_ID = T2.Fair_ID JOIN dealer AS T3 ON T2.Dealer_ID = T3.Dealer_ID WHERE T3.Name = 'Hester Voyle';

-- ? Give the names of dealers with stands at fairs in both 2021 and 2022.
-- ? Who exhibited in 2021 and came back in 2022?
SELECT T1.Name FROM dealer AS T1 JOIN stand AS T2 ON T1.Dealer_ID = T2.Dealer_ID JOIN fair AS T3 ON T2.Fair_ID = T3.Fair_ID WHERE T3.Year = 2021 INTERSECT SELECT T1.Name FROM dealer AS T1 JOIN stand AS T2 ON T1.Dealer_ID = T2.Dealer_ID JOIN fair AS T3 ON T2.Fair_ID = T3.Fair_ID WHERE T3.Year = 2022;

-- ? Return the owner id with the highest total asking price.
-- ? Whose stock is priced highest when added up? Give the trader's id.
SELECT Owner FROM antique GROUP BY Owner ORDER BY sum(Asking_Price) DESC LIMIT 1;

-- ? What is the average years trading of dealers who own no antiques?
-- ? How long, on average, have the traders with nothing in stock been in business?
SELECT avg(Years_Trading) FROM dealer WHERE Dealer_ID NOT IN (SELECT Owner FROM antique);

-- ? List the attendance, town and name for each fair.
-- ? Tell me the crowd size at every event, where it was held and what it was called.
SELECT Attendance, Town, Name FROM fair;

-- ? What are the minimum and maximum asking prices of antiques whose owner is from Marlby?
-- ? Among pieces sold by Marlby traders, how much are the cheapest and the dearest?
SELECT min(T1.Asking_Price), max(T1.Asking_Price) FROM antique AS T1 JOIN dealer AS T2 ON T1.Owner = T2.Dealer_ID WHERE T2.Town = 'Marlby';

-- ? Show the entry fee of the fair with the lowest attendance.
-- ? What did admission cost at the quietest event?
SELECT Entry_Fee FROM fair ORDER BY Attendance LIMIT 1;

-- ? Give the ids of dealers with more than 25 years trading or with a stand in the East hall.
-- ? Which traders have been in business over 25 years or had a pitch in the East hall? Ids, please.
SELECT Dealer_ID FROM dealer WHERE Years_Trading > 25 UNION SELECT Dealer_ID FROM stand WHERE Hall = 'East';

-- ? For antiques in Good condition, show each period and the average asking price.
-- ? Per era, what does a piece in good shape cost on average?
SELECT Period, avg(Asking_Price) FROM antique WHERE Condition = 'Good' GROUP BY Period;

-- ? Count the stands at fairs with an attendance over 3000.
-- ? How many pitches were there at events that drew more than 3000 people?
SELECT count(*) FROM stand AS T1 JOIN fair AS T2 ON T1.Fair_ID = T2.Fair_ID WHERE T2.Attendance > 3000;

-- ? Which fairs have no stand of a dealer whose speciality is Silver?
-- ? At which events was there no silver specialist?
SELECT Name FROM fair WHERE Fair_ID NOT IN (SELECT T1.Fair_ID FROM stand AS T1 JOIN dealer AS T2 ON T1.Dealer_ID = T2.Dealer_ID WHERE T2.Speciality = 'Silver');

-- ? Show the names and years of antiques whose name ends with Clock.
-- ? Which pieces have names ending in "Clock", and when were they made?
SELECT Name, Year FROM antique WHERE Name LIKE '%Clock';

-- ? List the names of dealers whose antiques have an average asking price over 1000.
-- ? Who charges more than 1000 a piece on average?
SELECT T1.Name FROM dealer AS T1 JOIN antique AS T2 ON T1.Dealer_ID = T2.Owner GROUP BY T1.Dealer_ID HAVING avg(T2.Asking_Price) > 1000;
