CREATE TABLE Line (Line_ID int PRIMARY KEY, Line text, Colour text, Length_km real, Driverless text);
CREATE TABLE Borough (Code text PRIMARY KEY, Name text, Residents int);
CREATE TABLE Station (Station_ID int PRIMARY KEY, Name text, Old_Name text, Borough text REFERENCES Borough(Code), Architect text, Opened int, Depth_m int, Platforms int, Step_Free text);
CREATE TABLE Usage (Station int PRIMARY KEY REFERENCES Station(Station_ID), Entries int, Exits int, Interchanges int, Highest_Hourly int);
CREATE TABLE Stop (Line int REFERENCES Line(Line_ID), Station int REFERENCES Station(Station_ID), Seq int);
CREATE TABLE Amenity (Station int REFERENCES Station(Station_ID), Amenity text, Qty int);
INSERT INTO Line VALUES (1,'Orbital','Yellow',27,'No'),(2,'Riverside','Blue',18.5,'Yes');
INSERT INTO Borough VALUES ('HM','Hallam',210000),('WK','Westkirk',95000);
INSERT INTO Station VALUES (1,'Corn Exchange','Market Hall','HM','Elsa Thorne',1926,31,4,'No'),(2,'Linden Park',NULL,'WK','Marc Oduya',1999,12,2,'Yes'),(3,'Foundry','Ironworks','HM','Elsa Thorne',1934,22,2,'Yes');
INSERT INTO Usage VALUES (1,52000,50500,18000,9100),(2,8000,8300,0,1500),(3,14000,13200,900,2600);
INSERT INTO Stop VALUES (1,1,1),(2,1,2),(2,2,1),(1,3,2);
INSERT INTO Amenity VALUES (1,'Escalator',8),(2,'Toilet',2),(3,'Escalator',2),(1,'Kiosk',3);

-- ? List the names of the stations on the Orbital line in order of sequence.
-- ? Where does the 'Orbital' line stop? Give the station names in running order.
SELECT T1.Name FROM Station AS T1 JOIN Stop AS T2 ON T1.Station_ID = T2.Station JOIN Line AS T3 ON T2.Line = T3.Line_ID WHERE T3.Line = 'Orbital' ORDER BY T2.Seq;

-- ? What are the name and architect of the station with the most entries?
-- ? Which station do the most people enter, and who designed it?
SELECT T1.Name, T1.Architect FROM Station AS T1 JOIN Usage AS T2 ON T1.Station_ID = T2.Station ORDER BY T2.Entries DESC LIMIT 1;

-- ? Show the id and name of stations that are on at least 2 lines.
-- ? Which stations are served by two or more lines? List id and name.
SELECT T1.Station_ID, T1.Name FROM Station AS T1 JOIN Stop AS T2 ON T1.Station_ID = T2.Station GROUP BY T1.Station_ID HAVING count(*) >= 2;

-- ? Find the name and depth of the step free station with the greatest depth.
-- ? Among stations with step-free access, which lies deepest and how far down?
SELECT Name, Depth_m FROM Station WHERE Step_Free = 'Yes' ORDER BY Depth_m DESC LIMIT 1;

-- ? Which stations have an Escalator but no Toilet?
-- ? Name the stations equipped with escalators that lack toilets.
SELECT T1.Name FROM Station AS T1 JOIN Amenity AS T2 ON T1.Station_ID = T2.Station WHERE T2.Amenity = 'Escalator' EXCEPT SELECT T1.Name FROM Station AS T1 JOIN Amenity AS T2 ON T1.Station_ID = T2.Station WHERE T2.Amenity = 'Toilet';

-- ? What is the total of exits for stations in the borough Hallam?
-- ? How many people in all leave the metro at stations in "Hallam"?
SELECT sum(T1.Exits) FROM Usage AS T1 JOIN Station AS T2 ON T1.Station = T2.Station_ID JOIN Borough AS T3 ON T2.Borough = T3.Code WHERE T3.Name = 'Hallam';

-- ? For each line, give its name, colour and number of stations.
-- ? What is every line called, what colour is it and how many stops does it make?
SELECT T1.Line, T1.Colour, count(*) FROM Line AS T1 JOIN Stop AS T2 ON T1.Line_ID = T2.Line GROUP BY T1.Line_ID;

-- ? Give the distinct borough names served by a driverless line.
-- ? Through which different boroughs do trains without drivers make stops?
SELECT DISTINCT T1.Name FROM Borough AS T1 JOIN Station AS T2 ON T1.Code = T2.Borough JOIN Stop AS T3 ON T2.Station_ID = T3.Station JOIN Line AS T4 ON T3.Line = T4.Line_ID WHERE T4.Driverless = 'Yes';

-- ? Show each station's name and its entries plus exits.
-- ? List the stations with the sum of people going in and coming out at each.
SELECT T1.Name, T2.Entries + T2.Exits FROM Station AS T1 JOIN Usage AS T2 ON T1.Station_ID = T2.Station;

-- ? How many stations do not have any amenity?
-- ? Count the stations offering no facilities at all.
SELECT count(*) FROM Station WHERE Station_ID NOT IN (SELECT Station FROM Amenity);

-- ? Which architect has the most stations opened before 1950?
-- ? Who designed the largest number of the stations dating from earlier than 1950?
SELECT Architect FROM Station WHERE Opened < 1950 GROUP BY Architect ORDER BY count(*) DESC LIMIT 1;

-- ? Find the stations that are on both the Yellow and the Blue colour lines.
-- ? At which stations do the yellow line and the blue line both call?
SELECT T1.Name FROM Station AS T1 JOIN Stop AS T2 ON T1.Station_ID = T2.Station JOIN Line AS T3 ON T2.Line = T3.Line_ID WHERE T3.Colour = 'Yellow' INTERSECT SELECT T1.Name FROM Station AS T1 JOIN Stop AS T2 ON T1.Station_ID = T2.Station JOIN Line AS T3 ON T2.Line = T3.Line_ID WHERE T3.Colour = 'Blue';

-- ? What is the highest hourly figure of the station Foundry?
-- ? Give the peak hourly usage recorded for 'Foundry'.
SELECT T1.Highest_Hourly FROM Usage AS T1 JOIN Station AS T2 ON T1.Station = T2.Station_ID WHERE T2.Name = 'Foundry';

-- ? List the names and residents of boroughs with no step free station.
-- ? Which boroughs lack any station with step-free access, and how many people live in them?
SELECT Name, Residents FROM Borough WHERE Code NOT IN (SELECT Borough FROM Station WHERE Step_Free = 'Yes');

-- ? What is the total quantity of Escalators at stations deeper than 20 metres?
-- ? How many escalators are there altogether in stations more than 20 m below ground?
SELECT sum(T1.Qty) FROM Amenity AS T1 JOIN Station AS T2 ON T1.Station = T2.Station_ID WHERE T1.Amenity = 'Escalator' AND T2.Depth_m > 20;

-- ? Show the names and opening years of stations with fewer entries than average.
-- ? Which stations are entered by fewer people than the average, and when did they open?
SELECT T1.Name, T1.Opened FROM Station AS T1 JOIN Usage AS T2 ON T1.Station_ID = T2.Station WHERE T2.Entries < (SELECT avg(Entries) FROM Usage);

-- ? Which line has the greatest average station depth?
-- ? Name the line whose stops lie deepest on average.
SELECT T1.Line FROM Line AS T1 JOIN Stop AS T2 ON T1.Line_ID = T2.Line JOIN Station AS T3 ON T2.Station = T3.Station_ID GROUP BY T1.Line_ID ORDER BY avg(T3.Depth_m) DESC LIMIT 1;

-- ? Give the name and borough name of the station with the old name Ironworks.
-- ? What is the station formerly known as "Ironworks" called now, and what is its borough called?
SELECT T1.Name, T2.Name FROM Station AS T1 JOIN Borough AS T2 ON T1.Borough = T2.Code WHERE T1.Old_Name = 'Ironworks';

-- ? Count the boroughs whose stations have more than 4 platforms in total.
-- ? In how many boroughs do the platforms add up to over four?
SELECT count(*) FROM (SELECT Borough FROM Station GROUP BY Borough HAVING sum(Platforms) > 4);

-- ? List the stations that opened after 1990 or have a Kiosk.
-- ? Which stations are either newer than 1990 or contain a kiosk?
SELECT Name FROM Station WHERE Opened > 1990 UNION SELECT T1.Name FROM Station AS T1 JOIN Amenity AS T2 ON T1.Station_ID = T2.Station WHERE T2.Amenity = 'Kiosk';

-- ? What are the lines and their lengths that stop at Linden Park?
-- ? Which lines can I catch at 'Linden Park', and how long is each?
SELECT T1.Line, T1.Length_km FROM Line AS T1 JOIN Stop AS T2 ON T1.Line_ID = T2.Line JOIN Station AS T3 ON T2.Station = T3.Station_ID WHERE T3.Name = 'Linden Park';

-- ? For each architect, show the maximum interchanges of their stations.
-- ? List the designers and the largest number of people changing trains at any one of their stations.
SELECT T1.Architect, max(T2.Interchanges) FROM Station AS T1 JOIN Usage AS T2 ON T1.Station_ID = T2.Station GROUP BY T1.Architect;

-- ? Find the names of the stations that are not on the Riverside line.
-- ? At which stations does the Riverside line not stop?
SELECT Name FROM Station WHERE Station_ID NOT IN (SELECT T1.Station FROM Stop AS T1 JOIN Line AS T2 ON T1.Line = T2.Line_ID WHERE T2.Line = 'Riverside');

-- ? Which stations have more exits than entries?
-- ? Name the stations where more passengers come out than go in.
SELECT T1.Name FROM Station AS T1 JOIN Usage AS T2 ON T1.Station_ID = T2.Station WHERE T2.Exits > T2.Entries;

-- ? Show the code and name of the borough with the fewest stations.
-- ? Which borough has the smallest number of metro stations? Give its code and name.
SELECT T1.Code, T1.Name FROM Borough AS T1 JOIN Station AS T2 ON T1.Code = T2.Borough GROUP BY T1.Code ORDER BY count(*) LIMIT 1;

-- ? Give the amenities and quantities at the station with the earliest opening year.
-- ? What facilities does the oldest station have, and how many of each?
SELECT Amenity, Qty FROM Amenity WHERE Station = (SELECT Station_ID FROM Station ORDER BY Opened LIMIT 1);

-- ? What are the names and platforms of stations by Elsa Thorne in boroughs with over 100000 residents?
-- ? Which stations did "Elsa Thorne" design in a borough of more than 100000 people, and how many platforms do they have?
SELECT T1.Name, T1.Platforms FROM Station AS T1 JOIN Borough AS T2 ON T1.Borough = T2.Code WHERE T1.Architect = 'Elsa Thorne' AND T2.Residents > 100000;

-- ? List the lines with more than 5 step free stations.
-- ? Which lines call at over five stations having step-free access?
SELECT T1.Line FROM Line AS T1 JOIN Stop AS T2 ON T1.Line_ID = T2.Line JOIN Station AS T3 ON T2.Station = T3.Station_ID WHERE T3.Step_Free = 'Yes' GROUP BY T1.Line_ID HAVING count(*) > 5;

-- ? What are the average and total length of lines that are not driverless?
-- ? For lines that still need a driver, give the mean length and the combined length.
SELECT avg(Length_km), sum(Length_km) FROM Line WHERE Driverless = 'No';

-- ? Show the name, entries and exits of the three stations with the most interchanges.
-- ? For the 3 stations where most people change trains, list the name and the numbers entering and leaving.
SELECT T1.Name, T2.Entries, T2.Exits FROM Station AS T1 JOIN Usage AS T2 ON T1.Station_ID = T2.Station ORDER BY T2.Interchanges DESC LIMIT 3;

-- ? Which amenity is found at the most stations?
-- ? Give the facility that the greatest number of stations have.
SELECT Amenity FROM Amenity GROUP BY Amenity ORDER BY count(*) DESC LIMIT 1;

-- ? How many different amenities are at stations whose name contains 'Exchange'?
-- ? Count the kinds of facility in stations with the word Exchange in their name.
SELECT count(DISTINCT T1.Amenity) FROM Amenity AS T1 JOIN Station AS T2 ON T1.Station = T2.Station_ID WHERE T2.Name LIKE '%Exchange%';
