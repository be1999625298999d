CREATE TABLE Guide (GuideID int PRIMARY KEY, Name text, Language text, YearsExperience int);
CREATE TABLE Tour (TourID int PRIMARY KEY, Title text, Theme text, Nights int, Price real, MinimumAge int, MealsIncluded text);
CREATE TABLE Departure (DepartureID int PRIMARY KEY, TourID int REFERENCES Tour(TourID), Leader int REFERENCES Guide(GuideID), Month text, LeavesFrom text, SeatsLeft int);
CREATE TABLE Traveller (TravellerID int PRIMARY KEY, Name text, Age int, Sex text, Nationality text);
CREATE TABLE Booking (DepartureID int REFERENCES Departure(DepartureID), TravellerID int REFERENCES Traveller(TravellerID), Deposit real, Rating int);
INSERT INTO Guide VALUES (1,'Fenella Roake','English',14),(2,'Dario Conti','Italian',6),(3,'Anke Voll','German',2);
INSERT INTO Tour VALUES (1,'Highland Castles','History',6,720,8,'Yes'),(2,'Vineyard Trail','Wine',4,590,18,'Yes'),(3,'Lakes in Bloom','Nature',2,240,0,'No'),(4,'Border Castles','History',3,330,8,'No');
INSERT INTO Departure VALUES (1,1,1,'May','Norbury',4),(2,1,1,'August','Elmstow',0),(3,2,2,'September','Norbury',12),(4,3,1,'May','Norbury',20);
INSERT INTO Traveller VALUES (1,'Maud Ferrier',71,'F','Canada'),(2,'Kenji Arlo',34,'M','Japan'),(3,'Sheila Brandt',66,'F','Ireland'),(4,'Cormac Lyle',58,'M','Ireland');
INSERT INTO Booking VALUES (1,1,100,5),(3,1,80,4),(2,2,150,3),(1,3,100,NULL);

-- ? Show the price, nights and title of every tour.
-- ? What does each trip cost, how long is it, and what is it called?
SELECT Price, Nights, Title FROM Tour;

-- ? List the names of travellers booked on the tour Highland Castles.
-- ? Who is going on Highland Castles?
SELECT T1.Name FROM Traveller AS T1 JOIN Booking AS T2 ON T1.TravellerID = T2.TravellerID JOIN Departure AS T3 ON T2.DepartureID = T3.DepartureID JOIN Tour AS T4 ON T3.TourID = T4.TourID WHERE T4.Title = 'Highland Castles';

-- ? What is the minimum age for the tour Vineyard Trail?
-- ? How old must you be to join the Vineyard Trail?
SELECT MinimumAge FROM Tour WHERE Title = 'Vineyard Trail';

-- ? What is the minimum age of travellers whose nationality is Ireland?
-- ? How old is the youngest Irish passenger?
SELECT min(Age) FROM Traveller WHERE Nationality = 'Ireland';

-- ? Which tour titles have departures in both May and August?
-- ? What trips run in May and again in August?
SELECT T1.Title FROM Tour AS T1 JOIN Departure AS T2 ON T1.TourID = T2.TourID WHERE T2.Month = 'May' INTERSECT SELECT T1.Title FROM Tour AS T1 JOIN Departure AS T2 ON T1.TourID = T2.TourID WHERE T2.Month = 'August';

-- ? For each theme, give the lowest price.
-- ? List the kinds of trip and what the cheapest of each costs.
SELECT Theme, min(Price) FROM Tour GROUP BY Theme;

-- ? Find the names of guides who are the leader of no departure.
-- ? Which guides have nothing to lead?
SELECT Name FROM Guide WHERE GuideID NOT IN (SELECT Leader FROM Departure);

-- ? Give the titles of tours with a departure led by a guide whose language is Italian.
-- ? Which trips have a guide who speaks Italian?
SELECT T1.Title FROM Tour AS T1 JOIN Departure AS T2 ON T1.TourID = T2.TourID JOIN Guide AS T3 ON T2.Leader = T3.GuideID WHERE T3.Language = 'Italian';

-- ? Show the name and language of the guide with the most years of experience.
-- ? Who is the most seasoned guide, and what do they speak?
SELECT Name, Language FROM Guide ORDER BY YearsExperience DESC LIMIT 1;

-- ? Which place do the most departures leave from?
-- ? What is the most common pick-up town?
SELECT LeavesFrom FROM Departure GROUP BY LeavesFrom ORDER BY count(*) DESC LIMIT 1;

-- ? What is the average rating in bookings by female travellers?
-- ? How do women score their trips on average?
SELECT avg(T1.Rating) FROM Booking AS T1 JOIN Traveller AS T2 ON T1.TravellerID = T2.TravellerID WHERE T2.Sex = 'F';

-- ? List the titles of tours with a price lower than every History tour.
-- ? Which trips are cheaper than all the history ones?
SELECT Title FROM Tour WHERE Price < (SELECT min(Price) FROM Tour WHERE Theme = 'History');

-- ? Find the titles of tours with meals included and at most 4 nights.
-- ? Which trips of 4 nights or fewer come with food?
SELECT Title FROM Tour WHERE MealsIncluded = 'Yes' AND Nights <= 4;

-- ? Show the name of each guide and the number of departures they lead, most first.
-- ? List guides by name with how many outings they head, from busiest to least busy.
SELECT T1.Name, count(*) FROM Guide AS T1 JOIN Departure AS T2 ON T1.GuideID = T2.Leader GROUP BY T1.GuideID ORDER BY count(*) DESC;

-- ? Give the themes of tours other than themes that have a tour priced above 700.
-- ? Which kinds of trip never cost more than 700?
SELECT Theme FROM Tour EXCEPT SELECT Theme FROM Tour WHERE Price > 700;

-- ? What is the total of seats left for each month?
-- ? How many places are still free, month by month?
SELECT sum(SeatsLeft), Month FROM Departure GROUP BY Month;

-- ? Return the name and nationality of travellers with more than one booking.
-- ? Who has reserved over 1 trip, and where are they from?
SELECT T1.Name, T1.Nationality FROM Traveller AS T1 JOIN Booking AS T2 ON T1.TravellerID = T2.TravellerID GROUP BY T1.TravellerID HAVING count(*) > 1;

-- ? What is the average age of travellers with no bookings?
-- ? How old on average are the people who have reserved nothing?
SELECT avg(Age) FROM Traveller WHERE TravellerID NOT IN (SELECT TravellerID FROM Booking);

-- ? Count the bookings whose rating is null.
-- ? How many reservations have not been scored?
SELECT count(*) FROM Booking WHERE Rating IS NULL;

-- ? Show the tour title and month for departures with 0 seats left.
-- ? Which trips are down to 0 free places, and when do they go?
SELECT T1.Title, T2.Month FROM Tour AS T1 JOIN Departure AS T2 ON T1.TourID = T2.TourID WHERE T2.SeatsLeft = 0;

-- ? List the title and price divided by nights for tours whose title contains Castles.
-- ? For trips with "Castles" in the name, give the name and the cost per night.
SELECT Title, Price / Nights FROM Tour WHERE Title LIKE '%Castles%';

-- ? Which nationalities have an average traveller age over 60?
-- ? From where do passengers come who are older than 60 on average?
SELECT Nationality FROM Traveller GROUP BY Nationality HAVING avg(Age) > 60;

-- ? What is the title of the tour with the most bookings?
-- ? Which trip is the most popular?
SELECT T1.Title FROM Tour AS T1 JOIN Departure AS T2 ON T1.TourID = T2.TourID JOIN Booking AS T3 ON T2.DepartureID = T3.DepartureID GROUP BY T1.TourID ORDER BY count(*) DESC LIMIT 1;

-- ? Show the names of all guides and all travellers.
-- ? Give one list of everybody's name, whether guide or passenger.
SELECT Name FROM Guide UNION SELECT Name FROM Traveller;

-- ? Find the names of travellers whose age is greater than that of Cormac Lyle.
-- ? Who is older than Cormac Lyle?
SELECT Name FROM Traveller WHERE Age > (SELECT Age FROM Traveller WHERE Name = 'Cormac Lyle');

-- ? List the nationality, sex, age and name of travellers.
-- ? For each passenger, show country, gender, how old they are and their name.
SELECT Nationality, Sex, Age, Name FROM Traveller;

-- ? What is the sum of deposits for departures that leave from Norbury?
-- ? How much has been put down in advance for coaches setting off at Norbury?
SELECT sum(T1.Deposit) FROM Booking AS T1 JOIN Departure AS T2 ON T1.DepartureID = T2.DepartureID WHERE T2.LeavesFrom = 'Norbury';

-- ? For each departure id, count the bookings with a deposit of at least 100.
-- ? Per departure id, how many people put down 100 or more?
SELECT DepartureID, count(*) FROM Booking WHERE Deposit >= 100 GROUP BY DepartureID;

-- ? Which guide names lead a History tour but no Wine tour?
-- ? Who takes history trips and never wine ones?
SELECT T1.Name FROM Guide AS T1 JOIN Departure AS T2 ON T1.GuideID = T2.Leader JOIN Tour AS T3 ON T2.TourID = T3.TourID WHERE T3.Theme = 'History' EXCEPT SELECT T1.Name FROM Guide AS T1 JOIN Departure AS T2 ON T1.GuideID = T2.Leader JOIN Tour AS T3 ON T2.TourID = T3.TourID WHERE T3.Theme = 'Wine';

-- ? Give the theme and price of the tour with the most nights.
-- ? What is the longest trip about, and how much is it?
SELECT Theme, Price FROM Tour ORDER BY Nights DESC LIMIT 1;

-- ? How many tours have more nights than the average?
-- ? Count the trips that last longer than average.
SELECT count(*) FROM Tour WHERE Nights > (SELECT avg(Nights) FROM Tour);

-- ? What is the name of the traveller who gave the highest rating?
-- ? Who left the best score?
SELECT T1.Name FROM Traveller AS T1 JOIN Booking AS T2 ON T1.TravellerID = T2.TravellerID ORDER BY T2.Rating DESC LIMIT 1;
